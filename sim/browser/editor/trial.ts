// Plays a draft on a console of its own, whose only maze it is and whose saves are thrown away.
import { Button } from "../../../hal/buttons"
import { withBuffer } from "../../../tools/bytecode/buffers"
import { type LabelledMaze, packMazes } from "../../../tools/maze/pack-mazes"
import type { Settings } from "../../../tools/saves/store-index"
import { type ConsoleParts, DesktopConsole } from "../../vm/desktop-console"
import type { VmHost } from "../../vm/vm-host"

/** The player's speed, sound and colours carry over. */
const OPTIONS_KEYS = ["console", "options"]
const MAX_PRESSES = 40

export async function startTrial(
  maze: LabelledMaze,
  { load, program, outputs }: ConsoleParts,
  levelsBuffer: number,
  settings: Settings,
): Promise<DesktopConsole> {
  const bytecode = withBuffer(program.bytecode, levelsBuffer, packMazes([maze], 0).data)
  const options = new Map([...settings].filter(([key]) => OPTIONS_KEYS.includes(key)))
  let isInMenus = true
  const game = await DesktopConsole.start({
    load,
    program: { ...program, bytecode },
    outputs: { ...outputs, onTone: (...tone) => isInMenus || outputs.onTone?.(...tone) },
    saves: { load: () => options, save: () => {}, isBehind: () => false },
  })
  walkToMaze(game.host)
  isInMenus = false
  return game
}

/** Goes through the menus as a player would, so that the program needs no code for the editor. */
function walkToMaze(host: VmHost): void {
  let hasChosenMaze = false
  for (let presses = 0; presses < MAX_PRESSES && !host.crash; presses++) {
    if (host.status.steerers) return
    hasChosenMaze ||= /\nMaze\b.*$/.test(host.status.spoken)
    host.tap(presses === 0 || hasChosenMaze ? Button.A : Button.Down)
    host.settle()
  }
}
