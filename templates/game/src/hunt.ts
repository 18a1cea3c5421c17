// The rules. They know nothing of pixels, and count ticks rather than read a clock.
import { Dice } from "ouroboros-snake/engine"

export const COLUMNS = 10
export const ROWS = 7
export const SECONDS = 20

/** A cell is one number: its row times COLUMNS, plus its column. */
export class Hunt {
  mole = 0
  gem = 0
  score = 0
  secondsLeft = SECONDS
  private readonly dice: Dice

  constructor(seed: number) {
    this.dice = new Dice(seed)
    this.hideGem()
  }

  /** Returns whether the mole found the gem. */
  step(right: number, down: number): boolean {
    const column = columnOf(this.mole) + right
    const row = rowOf(this.mole) + down
    if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) return false
    this.mole = row * COLUMNS + column
    if (this.mole !== this.gem) return false
    this.score++
    this.hideGem()
    return true
  }

  /** On any cell but the mole's. */
  private hideGem(): void {
    const cells = COLUMNS * ROWS
    this.gem = (this.mole + 1 + this.dice.below(cells - 1)) % cells
  }
}

export function columnOf(cell: number): number {
  return cell % COLUMNS
}

export function rowOf(cell: number): number {
  return (cell / COLUMNS) | 0
}
