// Writes the program that starts a board. Only numbers from its file go in, and never its text.
import { hexLiteral } from "../assets/source-text"
import { colorSetupOf } from "./panel-setup"
import { INTERNAL_PINS, pinsOf } from "./pin-rules"
import type { Board } from "./read-board"

const PROGRAMS = {
  games: { run: "runGames", module: "../src/games" },
  testCard: { run: "runTestCard", module: "./test-card" },
}

export function entryPointOf(board: Board, program: keyof typeof PROGRAMS = "games"): string {
  const { run, module } = PROGRAMS[program]
  const { panel, plan, buttons, buzzer, heldHigh } = board
  const spi = board.spi!
  const hidden = pinsOf(board).filter((pin) => INTERNAL_PINS.includes(pin))
  return `import "../hal/devicescript/rp2040-heap"
import { gpio } from "@devicescript/core"
import { configureHardware, startBuzzer } from "@devicescript/servers"
import { openBoard } from "../hal/devicescript/board-port"
import { ${run} } from "${module}"

${hidden.length ? `configureHardware({ pins: { ${hidden.map((pin) => `GP${pin}: ${pin}`)} } } as object)` : ""}
const handheld = await openBoard({
  panel: {
    setup: ${hexLiteral(colorSetupOf(board))},
    reset: ${spi.reset}, backlight: ${spi.backlight},
    widthPx: ${panel.width}, heightPx: ${panel.height}, madctl: ${plan.madctl},
    offsetX: ${plan.offset[0]}, offsetY: ${plan.offset[1]}, scale: ${plan.scale},
  },
  bus: { sck: ${spi.sck}, mosi: ${spi.mosi}, cs: ${spi.cs}, dc: ${spi.dc}, hz: ${plan.hz} },
  buttons: { up: ${buttons.up}, down: ${buttons.down}, left: ${buttons.left}, right: ${buttons.right}, a: ${buttons.a}, b: ${buttons.b} },
  ${buzzer === undefined ? "" : `buzzer: startBuzzer({ pin: gpio(${buzzer}) }),`}
  ${heldHigh.length ? `heldHigh: [${heldHigh}],` : ""}
})
await ${run}(handheld)
`
}
