// A level as it is being drawn, which may not be sound yet. Nothing here touches the DOM.
import { TILED_HEIGHT, TILED_WIDTH } from "../../../src/snake/rules/setup"
import type { Font } from "../../../tools/assets/font"
import { asLabel, fitToFont, MAZE_NAME_WIDTH_PX } from "../../../tools/assets/typeset"
import { LocatedError } from "../../../tools/input-error"
import type { LabelledMaze } from "../../../tools/maze/pack-mazes"
import { type Maze, MazeError, type MazeFault, parseMaze } from "../../../tools/maze/parse-maze"
import { base64Of, bytesOfBase64 } from "../../../tools/saves/bytes"

export const [COLUMNS, ROWS] = [TILED_WIDTH, TILED_HEIGHT]
export const [GROUND, WALL, STARTS, PORTALS] = [".", "#", "^>v<", "1234"]
export const SETTINGS = ["name", "apples", "par"] as const
export type Setting = (typeof SETTINGS)[number]

/** Settings are as typed, and empty if not given. `cells` has the picture's characters in reading order. */
export type Draft = Readonly<Record<Setting | "cells", string>>

export interface Verdict {
  /** Only if it is sound. */
  maze?: LabelledMaze
  error?: { cause: string; fault?: MazeFault; cell?: number; setting?: Setting }
  warning?: string
}

const UNNAMED = "My maze"
const FIRST_START = 6 * COLUMNS + 3
const PICTURE_ROW = new RegExp(`^[${GROUND}${WALL}${STARTS}${PORTALS}]{${COLUMNS}}$`)
const SETTING_LINE = new RegExp(`^\\s*(${SETTINGS.join("|")})\\s*:(.*)$`, "is")

export const BLANK_DRAFT: Draft = {
  name: UNNAMED,
  apples: "10",
  par: "",
  cells: `${GROUND.repeat(FIRST_START)}>`.padEnd(COLUMNS * ROWS, GROUND),
}

export function textOf(draft: Draft): string {
  const header = givenSettings(draft).map((setting) => `${setting}: ${draft[setting].trim()}`)
  const rows = draft.cells.match(new RegExp(`.{${COLUMNS}}`, "g"))!
  return [...header, "", ...rows, ""].join("\n")
}

/** An unsound level opens, to be mended. What cannot be drawn at all is refused as `check` would. */
export function draftOf(file: string, text: string): Draft {
  const settings = { name: "", apples: "", par: "" }
  const rows: string[] = []
  for (const line of text.split("\n")) {
    const [, key, value] = SETTING_LINE.exec(line) ?? []
    if (key) settings[key.toLowerCase() as Setting] = value.trim()
    else if (line.trim()) rows.push(line.trimEnd())
  }
  if (rows.length !== ROWS || !rows.every((row) => PICTURE_ROW.test(row))) parseMaze(file, text)
  return { ...settings, cells: rows.join("") }
}

/** Runs `check`'s own code on the file that a download would give. */
export function judge(draft: Draft, font: Font): Verdict {
  try {
    const maze = parseMaze("draft", textOf(draft))
    let warning: string | undefined
    const name = asLabel(nameOf(draft), font, MAZE_NAME_WIDTH_PX, (text) => (warning = text))
    if (name !== fitToFont(nameOf(draft), font, () => {}))
      warning ??= `the name is too long for a console's menu, where it is shown as "${name}"`
    return { maze: { ...maze, name }, warning }
  } catch (error) {
    if (!(error instanceof LocatedError)) throw error
    const { cause, line, column = 1 } = error
    const fault = error instanceof MazeError ? error.fault : undefined
    // A file's error must name some place, but no cell is to blame for this one.
    if (fault === "no start") return { error: { cause, fault } }
    const settings = givenSettings(draft)
    const row = line - settings.length - 2
    const place = row < 0 ? { setting: settings[line - 1] } : { cell: row * COLUMNS + column - 1 }
    return { error: { cause, fault, ...place } }
  }
}

export function nameOf({ name }: Draft): string {
  return name.trim() || UNNAMED
}

/** The ground on which no food can land. */
export function barrenCells({ cells }: Draft, { fertile }: Maze): number[] {
  return [...cells].flatMap((character, at) => (character === GROUND && !fertile.has(at) ? at : []))
}

/** There is one start, and a portal has two ends: one too many takes the place of the one set first. */
export function withCell(draft: Draft, cell: number, character: string, lastSet?: number): Draft {
  const cells = [...draft.cells]
  const kind = STARTS.includes(character) ? STARTS : character
  const others = cells.flatMap((other, at) => (at !== cell && kind.includes(other) ? [at] : []))
  const kept = PORTALS.includes(character) ? [others.find((at) => at === lastSet) ?? others[0]] : []
  if (character !== WALL) for (const at of others) if (!kept.includes(at)) cells[at] = GROUND
  cells[cell] = character
  return { ...draft, cells: cells.join("") }
}

export function fileNameOf({ name }: Draft): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["maze"]
  return `${[...words.join("-")].slice(0, 60).join("")}.txt`
}

/** The file's text, in the characters that survive in any link. */
export function codeOf(draft: Draft): string {
  const base64 = base64Of(new TextEncoder().encode(textOf(draft)))
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")
}

export function draftOfCode(code: string): Draft {
  const bytes = bytesOfBase64(code.replaceAll("-", "+").replaceAll("_", "/"))
  return draftOf("the link", new TextDecoder().decode(bytes))
}

function givenSettings(draft: Draft): Setting[] {
  return SETTINGS.filter((setting) => draft[setting].trim())
}
