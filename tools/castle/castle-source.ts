import { MAX_CLUES, MAX_DOORS } from "../../src/castle/castle"
import type { Font } from "../assets/font"
import { fitToFont } from "../assets/typeset"
import { errorAt } from "../input-error"
import { type Entry, parseEntries, type Position } from "./entries"
import { describe, Kind, parsePlan, type Plan, positionsOf } from "./plan"

export interface TextFile {
  path: string
  text: string
}

export interface Door {
  at: Position
  question: string
  answers: string[]
  /** False if the entry is on a cell that cannot be locked. */
  inPlay: boolean
}

export interface Clue {
  at: Position
  text: string
  /** Where the clue lies in the game, if anywhere. */
  foundAt: Position | undefined
}

/** A castle's three files, read and checked against each other. */
export interface CastleSource {
  plan: Plan
  doors: Door[]
  clues: Clue[]
  warnings: string[]
}

type Warn = (file: TextFile, line: number, cause: string) => void

export function parseCastle(
  planFile: TextFile,
  doorFile: TextFile,
  clueFile: TextFile,
  font: Font,
): CastleSource {
  const warnings: string[] = []
  const warn: Warn = (file, line, cause) => warnings.push(`${file.path}:${line}: ${cause}`)
  const plan = parsePlan(planFile.path, planFile.text)
  checkCellCount(planFile, plan, Kind.Door, MAX_DOORS, "doors")
  checkCellCount(planFile, plan, Kind.Clue, MAX_CLUES, "clues")
  const doors = placeDoors(
    doorFile,
    readEntries(doorFile, MAX_DOORS, "doors", font, warn),
    plan,
    warn,
  )
  const clues = placeClues(
    clueFile,
    readEntries(clueFile, MAX_CLUES, "clues", font, warn),
    plan,
    warn,
  )
  for (const cell of positionsOf(plan.kinds, Kind.Door)) {
    if (doors.some(({ at }) => isSame(at, cell))) continue
    throw errorAt(
      planFile.path,
      plan.lines[cell[0]],
      `the door at ${describe(cell)} has no question in ${doorFile.path}`,
    )
  }
  for (const cell of positionsOf(plan.kinds, Kind.Clue)) {
    if (clues.some(({ foundAt }) => foundAt && isSame(foundAt, cell))) continue
    warn(
      planFile,
      plan.lines[cell[0]],
      `the clue cell at ${describe(cell)} has no text, so it is plain floor`,
    )
  }
  return { plan, doors, clues, warnings }
}

function isSame(a: Position, b: Position): boolean {
  return a[0] === b[0] && a[1] === b[1]
}

function kindAt({ kinds }: Plan, [row, column]: Position): Kind | undefined {
  return kinds[row]?.[column]
}

function checkCellCount(file: TextFile, plan: Plan, kind: Kind, limit: number, noun: string): void {
  const cells = positionsOf(plan.kinds, kind)
  if (cells.length > limit)
    throw errorAt(
      file.path,
      plan.lines[cells[limit][0]],
      `${cells.length} ${noun}; the limit is ${limit}`,
    )
}

function readEntries(file: TextFile, limit: number, noun: string, font: Font, warn: Warn): Entry[] {
  const entries = parseEntries(file.path, file.text)
  if (entries.length > limit)
    throw errorAt(
      file.path,
      entries[limit].line,
      `${entries.length} ${noun}; the limit is ${limit}`,
    )
  return entries.filter(({ at, strings, line }) => {
    const missing = new Set<string>()
    for (const text of strings) fitToFont(text, font, (character) => missing.add(character))
    for (const character of missing) {
      const shown = fitToFont(character, font, () => {})
      warn(
        file,
        line,
        `the font lacks ${JSON.stringify(character)}, so it is shown and typed as "${shown}"`,
      )
    }
    // As in the Python dictionary that these files were made for, the last entry wins.
    const later = entries.find((other) => other.line > line && isSame(other.at, at))
    if (later)
      warn(file, line, `line ${later.line} is also for ${describe(at)}, and replaces this one`)
    return !later
  })
}

function placeDoors(file: TextFile, entries: Entry[], plan: Plan, warn: Warn): Door[] {
  return entries.map(({ at, strings: [question, ...answers], line }) => {
    if (answers.length === 0)
      throw errorAt(file.path, line, `the door at ${describe(at)} needs a question and an answer`)
    const kind = kindAt(plan, at)
    const inPlay = kind === Kind.Door || kind === Kind.Exit
    if (kind !== Kind.Door)
      warn(
        file,
        line,
        `${misplaced(at, plan, "door")}, so ${inPlay ? "the exit asks this question" : "this entry is ignored"}`,
      )
    return { at, question, answers, inPlay }
  })
}

function placeClues(file: TextFile, entries: Entry[], plan: Plan, warn: Warn): Clue[] {
  return entries.map(({ at, strings, line }) => {
    if (strings.length > 1)
      throw errorAt(
        file.path,
        line,
        `the clue at ${describe(at)} has ${strings.length} texts; it needs one`,
      )
    const kind = kindAt(plan, at)
    if (kind === Kind.Clue) return { at, text: strings[0], foundAt: at }
    // Swapping row and column is a common slip, and a castle may be unsolvable without the clue.
    const swapped: Position = [at[1], at[0]]
    const fits =
      kindAt(plan, swapped) === Kind.Clue && !entries.some((other) => isSame(other.at, swapped))
    const outcome = fits
      ? `this clue goes to the empty clue cell at ${describe(swapped)}`
      : "this entry is ignored"
    warn(file, line, `${misplaced(at, plan, "clue")}, so ${outcome}`)
    return { at, text: strings[0], foundAt: fits ? swapped : undefined }
  })
}

function misplaced(at: Position, plan: Plan, wanted: string): string {
  const kind = kindAt(plan, at)
  if (kind !== undefined)
    return `${describe(at)} is marked ${Kind[kind].toLowerCase()} on the plan, not ${wanted}`
  const size = `${plan.kinds.length} rows and ${plan.kinds[0].length} columns`
  return `${describe(at)} is off the plan, which has ${size}, counted from 0`
}
