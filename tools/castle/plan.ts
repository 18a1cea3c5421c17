import { MAX_SIDE } from "../../src/castle/castle"
import { errorAt } from "../input-error"
import type { Position } from "./entries"

/** The digits of plan_chateau.txt. */
export enum Kind {
  Floor,
  Wall,
  Exit,
  Door,
  Clue,
  Entrance,
}

export interface Plan {
  kinds: Kind[][]
  /** The line of the file that holds each row. */
  lines: number[]
  entrance: Position
  /** The nearest exit. */
  exit: Position
}

export function parsePlan(file: string, text: string): Plan {
  const kinds: Kind[][] = []
  const lines: number[] = []
  text.split("\n").forEach((source, index) => {
    if (source.trim() === "") return
    const line = index + 1
    if (kinds.length === MAX_SIDE)
      throw errorAt(file, line, `too many rows; the limit is ${MAX_SIDE}`)
    const digits = source.trim().split(/\s+/)
    if (digits.length > MAX_SIDE)
      throw errorAt(file, line, `${digits.length} columns; the limit is ${MAX_SIDE}`)
    const unknown = digits.find((digit) => !/^[0-5]$/.test(digit))
    if (unknown) {
      throw errorAt(
        file,
        line,
        `unknown digit ${JSON.stringify(unknown.slice(0, 20))}; use 0 to 5, with spaces between`,
      )
    }
    if (kinds.length > 0 && digits.length !== kinds[0].length) {
      throw errorAt(
        file,
        line,
        `ragged plan: this row has ${digits.length} cells, and the first has ${kinds[0].length}`,
      )
    }
    kinds.push(digits.map(Number))
    lines.push(line)
  })
  if (kinds.length === 0) throw errorAt(file, 1, "the plan is empty")
  const entrance = findEntrance(file, kinds, lines)
  return { kinds, lines, entrance, exit: findExit(file, kinds, lines, entrance) }
}

export function positionsOf(kinds: Kind[][], kind: Kind): Position[] {
  return kinds.flatMap((cells, row) =>
    cells.flatMap((cell, column): Position[] => (cell === kind ? [[row, column]] : [])),
  )
}

export function describe([row, column]: Position): string {
  return `(${row}, ${column})`
}

function findEntrance(file: string, kinds: Kind[][], lines: number[]): Position {
  const [marked, second] = positionsOf(kinds, Kind.Entrance)
  if (second) throw errorAt(file, lines[second[0]], `a second entrance at ${describe(second)}`)
  const onBorder = ([row, column]: Position): boolean =>
    row === 0 || column === 0 || row === kinds.length - 1 || column === kinds[0].length - 1
  const entrance = marked ?? positionsOf(kinds, Kind.Floor).find(onBorder)
  if (!entrance)
    throw errorAt(file, lines[0], "no entrance: mark one with a 5, or leave a 0 on the border")
  return entrance
}

function findExit(file: string, kinds: Kind[][], lines: number[], entrance: Position): Position {
  const [firstExit] = positionsOf(kinds, Kind.Exit)
  if (!firstExit) throw errorAt(file, lines[lines.length - 1], "no exit: mark one with a 2")
  const queue = [entrance]
  const seen = new Set([entrance.join()])
  for (const [row, column] of queue) {
    if (kinds[row][column] === Kind.Exit) return [row, column]
    const neighbors: Position[] = [
      [row - 1, column],
      [row, column + 1],
      [row + 1, column],
      [row, column - 1],
    ]
    for (const next of neighbors) {
      if ((kinds[next[0]]?.[next[1]] ?? Kind.Wall) === Kind.Wall || seen.has(next.join())) continue
      seen.add(next.join())
      queue.push(next)
    }
  }
  const cause = `the exit at ${describe(firstExit)} cannot be reached from the entrance at ${describe(entrance)}`
  throw errorAt(file, lines[firstExit[0]], cause)
}
