// Works out the presses that play a castle: every clue that can be reached, then the exit.
import { Tile, tileAt } from "../../src/castle/castle"
import { KEY_COLUMNS, KEYS, OK_KEY } from "../../src/engine/keyboard"
import { Passage } from "../../src/engine/passage"

const MOVES = { U: [-1, 0], R: [0, 1], D: [1, 0], L: [0, -1] }
const PAGE_LINES = 5

const keyOf = (character) => (character === "-" ? KEYS.lastIndexOf("-") : KEYS.indexOf(character))

/** Types a text on the on-screen keyboard, and presses OK. */
export function pressesToType(text) {
  let [row, column, presses] = [0, 0, ""]
  for (const key of [...(text + OK_KEY)].map((character) => keyOf(character))) {
    if (key < 0) throw new Error(`the keyboard cannot type ${JSON.stringify(text)}`)
    const [toRow, toColumn] = [Math.floor(key / KEY_COLUMNS), key % KEY_COLUMNS]
    presses += (toColumn > column ? "R" : "L").repeat(Math.abs(toColumn - column))
    presses += `${(toRow > row ? "D" : "U").repeat(Math.abs(toRow - row))}A`
    ;[row, column] = [toRow, toColumn]
  }
  return presses
}

const pressesToRead = ({ data }, textsAt, index) =>
  "A".repeat(Math.ceil(new Passage(data, index, textsAt).lineCount / PAGE_LINES))

/** Returns legs of `{ presses, door?, clue? }`, from the first step to the step onto the exit. */
export function solve(castle) {
  const isDoor = (tile) => tile >= Tile.FirstDoor && tile < Tile.FirstClue
  const isExit = (tile) =>
    tile === Tile.Exit || (isDoor(tile) && tile - Tile.FirstDoor < castle.firstInnerDoor)
  const done = new Set()
  const legs = []
  let hero = castle.entrance
  for (;;) {
    const queue = [{ cell: hero, presses: "" }]
    const [seen, reachable] = [new Set([hero]), []]
    for (const { cell, presses } of queue) {
      for (const [letter, [down, across]] of Object.entries(MOVES)) {
        const [row, column] = [
          Math.floor(cell / castle.columns) + down,
          (cell % castle.columns) + across,
        ]
        const next = row * castle.columns + column
        if (row < 0 || column < 0 || row >= castle.rows || column >= castle.columns) continue
        if (tileAt(castle, next) === Tile.Wall || seen.has(next)) continue
        seen.add(next)
        const step = {
          cell: next,
          from: cell,
          tile: tileAt(castle, next),
          presses: presses + letter,
        }
        if (step.tile === Tile.Floor || (done.has(next) && !isExit(step.tile))) queue.push(step)
        else reachable.push(step)
      }
    }
    const step =
      reachable.find(({ tile }) => tile >= Tile.FirstClue) ??
      reachable.find(({ tile }) => !isExit(tile)) ??
      reachable[0]
    if (step.tile >= Tile.FirstClue) {
      const clue = step.tile - Tile.FirstClue
      legs.push({ clue, presses: step.presses + pressesToRead(castle, castle.cluesAt, clue) })
    } else if (isDoor(step.tile) && !done.has(step.cell)) {
      const door = step.tile - Tile.FirstDoor
      const answer = pressesToType(new Passage(castle.data, door, castle.answersAt).line(0))
      legs.push({
        door,
        presses: `${step.presses}${answer}`,
      })
    } else return [...legs, { presses: step.presses }]
    done.add(step.cell)
    hero = isDoor(step.tile) ? step.from : step.cell
  }
}
