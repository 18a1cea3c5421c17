import { Direction } from "../../src/snake/rules/field"
import { TILED_HEIGHT, TILED_WIDTH } from "../../src/snake/rules/rules"
import { errorAt } from "../input-error"
import { fertileCells } from "./fertile-cells"

export interface Maze {
  name: string | undefined
  apples: number
  /** Cells are numbered in reading order. */
  walls: boolean[]
  start: number
  facing: Direction
  /** Where food may land. */
  fertile: Set<number>
}

const USUAL_APPLES = 10
const MAX_APPLES = 99
const STARTS: Record<string, [facing: Direction, across: number, down: number]> = {
  "^": [Direction.Up, 0, -1],
  ">": [Direction.Right, 1, 0],
  v: [Direction.Down, 0, 1],
  "<": [Direction.Left, -1, 0],
}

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
  if (pictureStart < 0)
    throw errorAt(
      file,
      1,
      `no picture: a maze is ${TILED_HEIGHT} rows of ${TILED_WIDTH} characters`,
      1,
    )
  const header = parseHeader(
    file,
    lines.slice(0, pictureStart).filter((row) => row.text !== ""),
  )
  const rows = lines.slice(pictureStart, lines.findLastIndex((row) => row.text !== "") + 1)
  checkCharacters(file, rows)
  checkSize(file, rows)

  const cells = [...rows.map((row) => row.text).join("")]
  const failAt = (cell: number, cause: string): Error =>
    errorAt(file, rows[Math.floor(cell / TILED_WIDTH)].line, cause, (cell % TILED_WIDTH) + 1)
  const [start, second] = cells.flatMap((character, cell) => (character in STARTS ? [cell] : []))
  if (start === undefined) throw failAt(0, "no start: put one of ^ > v < in the picture")
  if (second !== undefined) throw failAt(second, "a second start; a maze has one")
  const [facing, across, down] = STARTS[cells[start]]
  const ahead = rows[Math.floor(start / TILED_WIDTH) + down]?.text[(start % TILED_WIDTH) + across]
  if (ahead !== ".") throw failAt(start, "the start faces a wall")
  const walls = cells.map((character) => character === "#")
  const fertile = fertileCells(walls, start)
  if (fertile.size === 0)
    throw failAt(start, "no place for food: the snake cannot reach a loop to turn round in")
  return { ...header, walls, start, facing, fertile }
}

function parseHeader(file: string, rows: Row[]): Pick<Maze, "name" | "apples"> {
  const header: Pick<Maze, "name" | "apples"> = { name: undefined, apples: USUAL_APPLES }
  for (const { text, line } of rows) {
    const colon = text.indexOf(":")
    const [key, value] = [text.slice(0, colon).trim().toLowerCase(), text.slice(colon + 1).trim()]
    if (key === "name") header.name = value
    else if (key !== "apples")
      throw errorAt(file, line, `unknown setting "${key}"; use name or apples`, 1)
    else if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= MAX_APPLES)
      header.apples = Number(value)
    else
      throw errorAt(
        file,
        line,
        `apples must be a number from 1 to ${MAX_APPLES}, not "${value}"`,
        colon + 2,
      )
  }
  return header
}

function checkCharacters(file: string, rows: Row[]): void {
  for (const { text, line } of rows) {
    const unknown = /[^.#^>v<]/u.exec(text)
    if (!unknown) continue
    throw errorAt(
      file,
      line,
      `unknown character ${JSON.stringify(unknown[0])}; use . # or one of ^ > v <`,
      unknown.index + 1,
    )
  }
}

function checkSize(file: string, rows: Row[]): void {
  const isEven = rows.every((row) => row.text.length === rows[0].text.length)
  const size = `a maze is ${TILED_WIDTH} wide and ${TILED_HEIGHT} high`
  for (const { text, line } of rows) {
    if (text.length === TILED_WIDTH) continue
    const cause = `${isEven ? "wrong size" : "ragged row"}: this row is ${text.length} wide, and ${size}`
    throw errorAt(file, line, cause, Math.min(text.length, TILED_WIDTH) + 1)
  }
  if (rows.length !== TILED_HEIGHT) {
    const { line } = rows[Math.min(rows.length - 1, TILED_HEIGHT)]
    throw errorAt(file, line, `wrong size: the picture has ${rows.length} rows, and ${size}`, 1)
  }
}
