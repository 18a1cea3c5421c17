// Cut the field into 2x2 blocks, and make rows and columns one-way, alternating. Every cell then
// has two exits: one that circles its block anticlockwise, and one into the next block. A snake
// that only enters empty blocks, or returns to the one it came from, lies along the outline of a
// tree of blocks. That outline is a closed tour, so the snake can never be trapped.
import { Cell, COLUMN_MASK, Direction, ROW_SHIFT, ROW_STRIDE, STEP } from "../rules/field"
import type { Game } from "../rules/game"
import type { Pilot } from "./pilot"

// By a cell's corner in its block: top left, top right, bottom left, bottom right.
const INWARD: Direction[] = [Direction.Down, Direction.Left, Direction.Right, Direction.Up]
const OUTWARD: Direction[] = [Direction.Left, Direction.Up, Direction.Down, Direction.Right]
/** From such a corner to the top left cell of the block that its outward exit enters. */
const TO_NEXT_BLOCK: number[] = [-2, -2 * ROW_STRIDE - 1, ROW_STRIDE, 1 - ROW_STRIDE]

/** Fills any open field with even sides, starting from a coiled snake. */
export class Autopilot implements Pilot {
  constructor(private readonly game: Game) {}

  think(): void {}

  choose(): Direction {
    const game = this.game
    const cells = game.field.cells
    const head = game.body.head
    const x = (head & COLUMN_MASK) - 1
    const y = (head >> ROW_SHIFT) - 1
    const corner = (x & 1) | ((y & 1) << 1)
    const inward = INWARD[corner]
    const outward = OUTWARD[corner]
    const inwardCell = head + STEP[inward]
    if (cells[inwardCell] === Cell.Body && inwardCell !== game.body.tail) return outward

    const blocksRight = (((game.apple & COLUMN_MASK) - 1) >> 1) - (x >> 1)
    const blocksDown = (((game.apple >> ROW_SHIFT) - 1) >> 1) - (y >> 1)
    const gain = outward & 1 ? blocksDown * (outward - 2) : blocksRight * (3 - outward)
    if (gain <= 0) return inward
    const next = head + TO_NEXT_BLOCK[corner]
    const contents =
      cells[next] | cells[next + 1] | cells[next + ROW_STRIDE] | cells[next + ROW_STRIDE + 1]
    return contents < Cell.Body ? outward : inward
  }
}
