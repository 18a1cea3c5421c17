import type { Button } from "../../hal/buttons"
import type { Archive } from "../engine/archive"
import { Passage } from "../engine/passage"
import { type Castle, Tile, tileAt } from "./castle"

// By Button.
export const ROW_STEP: number[] = [0, -1, 0, 1, 0]
export const COLUMN_STEP: number[] = [0, 0, 1, 0, -1]

export enum StepResult {
  Blocked,
  Locked,
  Moved,
  FoundClue,
  Escaped,
}

/** The rules and the state of one attempt to get out of a castle. */
export class Escape {
  row!: number
  column!: number
  steps = 0
  elapsedMs = 0
  /** The door that the hero last found locked. */
  lockedDoor = 0
  /** The clues in the inventory, in the order found. */
  readonly found: Buffer
  foundCount = 0
  readonly opened: Buffer
  /** One bit a cell. */
  readonly visited: Buffer

  constructor(readonly castle: Castle) {
    this.found = Buffer.alloc(castle.clueCount)
    this.opened = Buffer.alloc(castle.doorCount)
    this.visited = Buffer.alloc((castle.rows * castle.columns + 7) >> 3)
    this.column = castle.entrance % castle.columns
    this.row = (castle.entrance - this.column) / castle.columns
    this.visited[castle.entrance >> 3] = 1 << (castle.entrance & 7)
  }

  step(direction: Button): StepResult {
    const castle = this.castle
    const row = this.row + ROW_STEP[direction]
    const column = this.column + COLUMN_STEP[direction]
    if (row < 0 || row >= castle.rows || column < 0 || column >= castle.columns)
      return StepResult.Blocked
    const cell = row * castle.columns + column
    const tile = tileAt(castle, cell)
    if (tile === Tile.Wall) return StepResult.Blocked
    const door = tile - Tile.FirstDoor
    const isDoor = door >= 0 && tile < Tile.FirstClue
    if (isDoor && !this.opened[door]) {
      this.lockedDoor = door
      return StepResult.Locked
    }
    this.row = row
    this.column = column
    this.steps++
    const trodden = this.visited[cell >> 3]
    const isNew = !(trodden & (1 << (cell & 7)))
    this.visited[cell >> 3] = trodden | (1 << (cell & 7))
    if (!tile) return StepResult.Moved
    if (tile === Tile.Exit || (isDoor && door < castle.firstInnerDoor)) return StepResult.Escaped
    if (!isNew || tile < Tile.FirstClue) return StepResult.Moved
    this.found[this.foundCount++] = tile - Tile.FirstClue
    return StepResult.FoundClue
  }

  /** Tries an answer on the locked door. The keyboard has no capitals or accents, nor do `answers`. */
  answer(typed: string): boolean {
    const answers = new Passage(this.castle.data, this.lockedDoor, this.castle.answersAt)
    for (let line = 0; line < answers.lineCount; line++)
      if (answers.line(line) === typed.trim()) this.opened[this.lockedDoor] = 1
    return this.opened[this.lockedDoor] === 1
  }

  question(): Passage {
    return new Passage(this.castle.data, this.lockedDoor, this.castle.questionsAt)
  }

  /** `index` counts the clues in the order found. */
  clue(index: number): Passage {
    return new Passage(this.castle.data, this.found[index], this.castle.cluesAt)
  }

  hasVisited(cell: number): boolean {
    return (this.visited[cell >> 3] & (1 << (cell & 7))) !== 0
  }

  describe(archive: Archive): void {
    const castle = this.castle
    if (!archive.require(archive.word(castle.id) === castle.id)) return
    this.row = archive.int(this.row, 0, castle.rows - 1)
    this.column = archive.int(this.column, 0, castle.columns - 1)
    archive.require(tileAt(castle, this.row * castle.columns + this.column) !== Tile.Wall)
    this.steps = archive.count(this.steps)
    this.elapsedMs = archive.count(this.elapsedMs)
    this.foundCount = archive.int(this.foundCount, 0, this.found.length)
    for (let index = 0; index < this.foundCount; index++) {
      this.found[index] = archive.int(this.found[index], 0, this.found.length - 1)
    }
    archive.block(this.opened)
    archive.block(this.visited)
  }
}
