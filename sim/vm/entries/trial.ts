// The page's trial of one maze. It is a program of its own, so that no other holds any code for it.
import { share, type SimulatorLink } from "../../../hal/devicescript/simulator-link"
import { openSimulator, sleep } from "../../../hal/devicescript/simulator-port"
import { HostEvent } from "../../../hal/link"
import { openConsole } from "../../../src/console/console"
import { showBusy } from "../../../src/engine/busy"
import type { Cartridge, Shell } from "../../../src/engine/cartridge"
import { MenuTune } from "../../../src/generated/menu-tunes"
import { trialCartridge, TrialMode } from "../../../src/snake/trial"

const mode = new TrialMode()

function openTrial(shell: Shell): Cartridge {
  const tellHost = async (): Promise<void> => await share("left", Buffer.alloc(1))
  return trialCartridge(shell, mode, (): void => showBusy(shell.stage, "End of trial", tellHost))
}

const handheld = await openSimulator()
const link = handheld.clock as SimulatorLink
while (!link.otherEvent || link.otherEvent.eventCode !== HostEvent.StartTrial) {
  // The link answers the host while it waits, but does not wait at all once a press is queued.
  await link.waitUntil(link.nowMs() + 1)
  await sleep(1)
}
mode.seed = link.otherEvent.payload.getAt(0, "i32")

const trialConsole = await openConsole(handheld, [openTrial])
const stage = trialConsole.stage
const cartridge = trialConsole.games[0]
// In place of the title's tune.
stage.jukebox.play(MenuTune.Choose)
stage.display.useSprites(cartridge.sprites)
await cartridge.entries()[0].choose()
await stage.run()
