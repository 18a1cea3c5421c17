import { Button } from "../../hal/buttons"
import { bytesOfBase64 } from "../../tools/saves/bytes"
import { formatReplay, sharedReplay } from "../replay/replay"
import { SaveKeeper } from "../vm/save-keeper"
import { VmHost, type VmLoader } from "../vm/vm-host"
import type { PageData } from "../publish/page-html"
import { Controls } from "./controls"
import { byId, download, showFault, showStatus } from "./elements"
import { PageScreen } from "./page-screen"
import { playTone, unlockSound } from "./page-sound"
import { pageSaves } from "./page-storage"

declare const loadVm: VmLoader

/** After a longer gap between frames, the VM's clock falls behind rather than rushing the snake. */
const MAX_FRAME_MS = 50
/** Long enough for the program to pause and share its recording. */
const SETTLE_MS = 40

async function main(): Promise<void> {
  const data: PageData = JSON.parse(byId("data").textContent!)
  const screen = new PageScreen()
  if (data.liveBuild !== undefined) {
    new EventSource("builds").onmessage = (event) =>
      event.data !== data.liveBuild && location.reload()
  }
  if (!data.program) return showFault(`The game does not compile.\n\n${data.error}`)

  const keeper = new SaveKeeper(pageSaves(), showStatus)
  const host = await VmHost.start(
    loadVm,
    { bytecode: bytesOfBase64(data.program.bytecode), lines: data.program.lines },
    {
      saved: keeper.load(),
      onSave: (settings) => keeper.save(settings),
      onFrame: (frame, damage) => screen.show(frame, damage),
      onTone: playTone,
    },
  )
  const controls = new Controls((button, down) => host.setButton(button, down))
  for (const type of ["keydown", "pointerup"]) addEventListener(type, unlockSound)
  const pause = (): void => {
    controls.releaseKeys()
    host.tap(Button.Pause)
    host.advance(SETTLE_MS)
  }
  addEventListener("blur", pause)
  document.addEventListener("visibilitychange", () => document.hidden && pause())
  connectTools(host, screen, pause)

  let lastMs = performance.now()
  requestAnimationFrame(function onAnimationFrame(nowMs: number): void {
    // Saving from here would write over what the other tab has stored.
    if (keeper.isBehind())
      return showFault("Another tab has saved scores.\nReload this page to play on.")
    controls.pollGamepads()
    host.advance(Math.min(Math.max(nowMs - lastMs, 0), MAX_FRAME_MS))
    lastMs = nowMs
    if (host.crash) showFault(`The game crashed.\n\n${host.crash}`)
    else requestAnimationFrame(onAnimationFrame)
  })
}

function connectTools(host: VmHost, screen: PageScreen, pause: () => void): void {
  byId("save-screenshot").addEventListener("click", () => screen.saveScreenshot())
  byId("save-replay").addEventListener("click", () => {
    pause()
    const replay = sharedReplay(host.shared)
    if (replay === "no game yet") showStatus("Play a game of Snake first.")
    else if (replay === "too long") showStatus("That game outgrew the recording.")
    else
      download(
        "ouroboros.replay.json",
        new Blob([formatReplay(replay)], { type: "application/json" }),
      )
  })
  // After a click, Enter and Space belong to the game again.
  addEventListener(
    "click",
    (event) => event.detail > 0 && (document.activeElement as HTMLElement | null)?.blur(),
  )
}

main().catch((error: unknown) => showFault(`The simulator could not start.\n\n${String(error)}`))
