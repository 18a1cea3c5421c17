// What `check` has to say of each kind of file.
import { TILED_HEIGHT, TILED_WIDTH } from "../src/snake/rules/setup"
import { labelOf } from "../tools/assets/content"
import { readFont } from "../tools/assets/font"
import { i2cBlockOf, spiBlockOf } from "../tools/boards/pin-rules"
import { readBoard } from "../tools/boards/read-board"
import { type CastlePlace, readCastle } from "../tools/castle/read-castle"
import { isFolder } from "../tools/files"
import { type NamedMaze, readMazes } from "../tools/maze/read-mazes"
import { count } from "./output"

export interface Finding {
  lines: string[]
  warnings: string[]
  /** For --json. If it has `warnings`, they are not said again. */
  facts: object
}

export function aboutMazes(path: string): Finding {
  const font = readFont()
  const warnings: string[] = []
  const note = (warning: string): number => warnings.push(warning)
  const mazes = readMazes(path, note)
  for (const maze of mazes) labelOf(maze, font, note)
  const lines = mazes.map(
    ({ name, apples, par, statedPar, fertile }) =>
      `${name}: a sound maze, with ${count(apples, "apple")} to eat and ${fertile.size} cells for them; par is ${statedPar ? "" : "about "}${count(par, "move")}`,
  )
  return { lines, warnings, facts: isFolder(path) ? mazes.map(factsOf) : factsOf(mazes[0]) }
}

function factsOf({ name, apples, par, start, walls, portals, fertile }: NamedMaze): object {
  const at = (cell: number): number[] => [Math.floor(cell / TILED_WIDTH), cell % TILED_WIDTH]
  return {
    name,
    rows: TILED_HEIGHT,
    cols: TILED_WIDTH,
    apples,
    par,
    start: at(start),
    walls: walls.filter(Boolean).length,
    portals: portals.map(({ ends }) => ends.map(at)),
    foodCells: fertile.size,
  }
}

export function aboutCastle({ folder, set }: CastlePlace): Finding {
  const { plan, doors, clues, warnings } = readCastle(folder, set, readFont())
  const [rows, cols] = [plan.kinds.length, plan.kinds[0].length]
  const line = `${folder}: a playable castle of ${count(rows, "row")} and ${count(cols, "column")}, with ${count(doors.length, "door")} and ${count(clues.length, "clue")}`
  const facts = {
    rows,
    cols,
    entrance: plan.entrance,
    exit: plan.exit,
    doors: doors.map(({ at, question, answers }) => ({ at, question, answers })),
    clues: clues.map(({ at, text }) => ({ at, text })),
    warnings,
  }
  return { lines: [line], warnings, facts }
}

/** Says what was worked out, since any of it can be overridden. */
export function aboutBoard(path: string): Finding {
  const { name, panel, spi, i2c, plan, clockHz, ...board } = readBoard(path)
  const warnings = [...board.warnings, ...board.cautions.map((caution) => `${path}: ${caution}`)]
  const bus = spi ? "spi" : "i2c"
  const block = spi ? spiBlockOf(spi.sck) : i2cBlockOf(i2c!.sda)
  const { controller, width, height } = panel
  const madctl = `MADCTL 0x${plan.madctl.toString(16).padStart(2, "0")}, `
  const mode = plan.spiMode === 3 ? " in mode 0, with SCK high during reset," : " in mode 0"
  const line =
    `${name}: wiring that can work, for a ${width}x${height} ${controller} at scale ${plan.scale} ` +
    `(${board.isOled ? "" : madctl}offset [${plan.offset.join(", ")}]) ` +
    `on ${bus.toUpperCase()} ${block}${spi ? mode : ""} at ${Number((clockHz / 1e6).toFixed(2))} MHz`
  return {
    lines: [line],
    warnings,
    facts: { name, controller, width, height, bus, block, ...plan, hz: clockHz, warnings },
  }
}
