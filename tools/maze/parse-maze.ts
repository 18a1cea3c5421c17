// The maze format. The page's editor uses this too, so it needs nothing from Node.
import { Direction } from "../../src/snake/rules/field"
import { TILED_HEIGHT, TILED_WIDTH } from "../../src/snake/rules/setup"
import { errorAt, LocatedError } from "../input-error"
import { fertileCells } from "./fertile-cells"
import { cellAfter, type Grid, type Portal, type Step, STEPS } from "./grid"
import { estimatePar, MAX_PAR } from "./par"

interface Header {
  name: string | undefined
  /** For warnings about the name. */
  nameLine: number
  apples: number
  par?: number
}

/** Cells are numbered in reading order. */
export interface Maze extends Header, Grid {
  /** The moves within which it earns gold, if it says. Otherwise that depends on where the apples land. */
  statedPar?: number
  /** That, or else about what a game's par will be. */
  par: number
  start: number
  facing: Direction
  /** Where food may land. */
  fertile: Set<number>
}

const USUAL_APPLES = 10
const MAX_APPLES = 99
/** In the order of STEPS. */
const STARTS = "^>v<"
const PORTAL_DIGITS = [1, 2, 3, 4]
/** Whoever brings a level from another game needs all of this at once. */
const FORMAT = `a maze is ${TILED_WIDTH} wide and ${TILED_HEIGHT} high, drawn with . for ground, # for wall, one of ^ > v < for the start, and pairs of 1 to 4 for portals`

/** What can be wrong with a picture that has the right size and characters. */
export type MazeFault =
  | "no start"
  | "second start"
  | "faces wall"
  | "faces edge"
  | "faces blocked portal"
  | "faces looping portal"
  | "no loop"
  | "lone portal"
  | "third portal"

/** The editor has words of its own for each fault. */
export class MazeError extends LocatedError {
  constructor(
    readonly fault: MazeFault,
    ...place: ConstructorParameters<typeof LocatedError>
  ) {
    super(...place)
  }
}

type FailAt = (cell: number, fault: MazeFault, cause: string) => Error

interface Row {
  text: string
  line: number
}

/** Reads a level in the format of docs/making-levels.md. */
export function parseMaze(file: string, text: string): Maze {
  const lines = text
    .split("\n")
    .map((source, index): Row => ({ text: source.trimEnd(), line: index + 1 }))
  const pictureStart = lines.findIndex((row) => row.text !== "" && !/^\s*\w+\s*:/.test(row.text))
  if (pictureStart < 0) throw errorAt(file, 1, `no picture: ${FORMAT}`, 1)
  const header = parseHeader(
    file,
    lines.slice(0, pictureStart).filter((row) => row.text !== ""),
  )
  const rows = lines.slice(pictureStart, lines.findLastIndex((row) => row.text !== "") + 1)
  checkCharacters(file, rows)
  checkSize(file, rows)

  const cells = [...rows.map((row) => row.text).join("")]
  const failAt: FailAt = (cell, fault, cause) => {
    const { line } = rows[Math.floor(cell / TILED_WIDTH)]
    return new MazeError(fault, file, line, cause, (cell % TILED_WIDTH) + 1)
  }
  const [start, second] = cells.flatMap((character, cell) =>
    STARTS.includes(character) ? [cell] : [],
  )
  if (start === undefined)
    throw failAt(0, "no start", "no start: put one of ^ > v < in the picture")
  if (second !== undefined) throw failAt(second, "second start", "a second start; a maze has one")
  const walls = cells.map((character) => character === "#")
  const portals = findPortals(cells, failAt)
  const heading = STARTS.indexOf(cells[start])
  checkWayAhead({ walls, portals }, start, STEPS[heading], failAt)
  const fertile = fertileCells(walls, start, portals)
  if (fertile.size === 0)
    throw failAt(
      start,
      "no loop",
      "no place for food: the snake cannot reach a loop to turn round in",
    )
  return {
    ...header,
    statedPar: header.par,
    // An estimate takes longer than all the rest, and a build has no use for one.
    get par() {
      return header.par ?? estimatePar({ walls, portals }, fertile, header.apples)
    },
    walls,
    portals,
    start,
    facing: Direction.Up + heading,
    fertile,
  }
}

function checkWayAhead(grid: Grid, start: number, step: Step, failAt: FailAt): void {
  const ahead = cellAfter(grid, start, step)
  if (ahead === start)
    throw failAt(start, "faces looping portal", "the start faces a portal that leads back to it")
  if (ahead !== undefined) return
  const next = cellAfter({ walls: [], portals: [] }, start, step)
  if (next === undefined) throw failAt(start, "faces edge", "the start faces the edge")
  if (grid.walls[next]) throw failAt(start, "faces wall", "the start faces a wall")
  const isWall = cellAfter({ ...grid, walls: [] }, start, step) !== undefined
  const cause = `the start faces ${isWall ? "a wall" : "the edge"}, through a portal`
  throw failAt(start, "faces blocked portal", cause)
}

function findPortals(cells: string[], failAt: FailAt): Portal[] {
  return PORTAL_DIGITS.flatMap((digit): Portal[] => {
    const ends = cells.flatMap((character, cell) => (character === `${digit}` ? [cell] : []))
    if (ends.length === 1)
      throw failAt(
        ends[0],
        "lone portal",
        `portal ${digit} is unpaired: it needs a second ${digit}`,
      )
    if (ends.length > 2)
      throw failAt(ends[2], "third portal", `a third ${digit}; a portal has two ends`)
    return ends.length ? [{ digit, ends: [ends[0], ends[1]] }] : []
  })
}

function parseHeader(file: string, rows: Row[]): Header {
  const header: Header = { name: undefined, nameLine: 1, apples: USUAL_APPLES }
  for (const { text, line } of rows) {
    const colon = text.indexOf(":")
    const [key, value] = [text.slice(0, colon).trim().toLowerCase(), text.slice(colon + 1).trim()]
    const numberUpTo = (max: number): number => {
      if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= max) return Number(value)
      throw errorAt(
        file,
        line,
        `${key} must be a number from 1 to ${max}, not "${value}"`,
        colon + 2,
      )
    }
    if (key === "name") [header.name, header.nameLine] = [value, line]
    else if (key === "apples") header.apples = numberUpTo(MAX_APPLES)
    else if (key === "par") header.par = numberUpTo(MAX_PAR)
    else {
      const cause = `unknown setting "${key}"; use name, apples or par, then the picture: ${FORMAT}`
      throw errorAt(file, line, cause, 1)
    }
  }
  return header
}

function checkCharacters(file: string, rows: Row[]): void {
  for (const { text, line } of rows) {
    const unknown = /[^.#^>v<1-4]/u.exec(text)
    if (!unknown) continue
    throw errorAt(
      file,
      line,
      `unknown character ${JSON.stringify(unknown[0])}; ${FORMAT}`,
      unknown.index + 1,
    )
  }
}

function checkSize(file: string, rows: Row[]): void {
  const isEven = rows.every((row) => row.text.length === rows[0].text.length)
  for (const { text, line } of rows) {
    if (text.length === TILED_WIDTH) continue
    const cause = `${isEven ? "wrong size" : "ragged row"}: this row is ${text.length} wide, and ${FORMAT}`
    throw errorAt(file, line, cause, Math.min(text.length, TILED_WIDTH) + 1)
  }
  if (rows.length !== TILED_HEIGHT) {
    const { line } = rows[Math.min(rows.length - 1, TILED_HEIGHT)]
    throw errorAt(file, line, `wrong size: the picture has ${rows.length} rows, and ${FORMAT}`, 1)
  }
}
