// What the editor says of a draft. `check` speaks of a file's characters, and this of the pens.
import type { MazeFault } from "../../../tools/maze/parse-maze"
import { barrenCells, COLUMNS, type Draft, type Setting, type Verdict } from "./draft"

const TURN_IT = "Press it with the Start pen to turn it."

const WORDS: Record<MazeFault, (pen: string) => string> = {
  "no start": () => "There is no start. Put one down with the Start pen.",
  "second start": () => "A maze has one start. Erase this one, or the other.",
  "faces wall": () => `The start faces a wall. ${TURN_IT}`,
  "faces edge": () => `The start faces the edge. ${TURN_IT}`,
  "faces blocked portal": () => `The start faces a portal with no way out. ${TURN_IT}`,
  "faces looping portal": () => `The start faces a portal that leads back to it. ${TURN_IT}`,
  "no loop": () => "The snake has no room to turn round, so no food can land. Erase some wall.",
  "lone portal": (pen) => `Portal ${pen} has one end. Put down the other with pen ${pen}.`,
  "third portal": (pen) => `Portal ${pen} has more than two ends. Erase this one.`,
}

const FIELD_NAMES: Record<Setting, string> = {
  name: "The name",
  apples: "Apples to eat",
  par: "Moves for gold",
}

export function wordsOf(draft: Draft, { maze, error, warning }: Verdict): string {
  if (maze) {
    const count = barrenCells(draft, maze).length
    const cells = count === 1 ? "the crossed cell" : `the ${count} crossed cells`
    const food = count ? `No food lands on ${cells}.` : "Food can land on all of the ground."
    return `Ready to play. ${food}${warning ? ` Note: ${warning}.` : ""}`
  }
  const { cause, fault, cell, setting } = error!
  if (!fault) return `${setting ? cause.replace(setting, FIELD_NAMES[setting]) : cause}.`
  if (cell === undefined) return WORDS[fault]("")
  const place = `Row ${Math.floor(cell / COLUMNS) + 1}, column ${(cell % COLUMNS) + 1}`
  return `${place}. ${WORDS[fault](draft.cells[cell])}`
}
