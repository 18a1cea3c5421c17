// Cut the field into 2x2 blocks, and make rows and columns one-way, alternating. Every cell then
// has two exits: one that circles its block anticlockwise, and one into the next block. A snake
// that only enters empty blocks, or returns to the one it came from, lies along the outline of a
// tree of blocks. That outline is a closed tour, so the snake can never be trapped.
import { Cell, columnOf, Direction, ROW_STRIDE, rowOf } from "../rules/field"
import type { Game } from "../rules/game"
import type { Pilot } from "./pilot"

// By a cell's corner in its block: top left, top right, bottom left, bottom right.
const INWARD: Direction[] = [Direction.Down, Direction.Left, Direction.Right, Direction.Up]
const OUTWARD: Direction[] = [Direction.Left, Direction.Up, Direction.Down, Direction.Right]
/** From such a corner to the top left cell of the block that its outward exit enters. */
const TO_NEXT_BLOCK: number[] = [-2, -2 * ROW_STRIDE - 1, ROW_STRIDE, 1 - ROW_STRIDE]

/** By the outward direction: from that block to the one on its left, as the snake faces. */
const TO_LEFT_BLOCK: number[] = [0, -2, -2 * ROW_STRIDE, 2, 2 * ROW_STRIDE]
/** The share of the field that the snake must fill before it starts to keep its coils together. */
const HUGS_FROM_SHARE = 0.42

/** Fills any open field with even sides, starting from a coiled snake. */
export class Autopilot implements Pilot {
  private readonly hugsFromLength: number
  private lastScore = 0
  /** Hugging could go round in circles, so it stops at this move unless there has been a meal. */
  private patientUntilMove = 0

  constructor(private readonly game: Game) {
    this.hugsFromLength = (HUGS_FROM_SHARE * game.field.width * game.field.height) | 0
  }

  think(): void {}

  choose(): Direction {
    const game = this.game
    const head = game.snake.head
    const x = columnOf(head) - 1
    const y = rowOf(head) - 1
    const corner = (x & 1) | ((y & 1) << 1)
    const inward = INWARD[corner]
    const outward = OUTWARD[corner]
    if (!game.snake.isSafeToward(inward)) return outward

    const appleX = columnOf(game.apple) - 1
    const appleY = rowOf(game.apple) - 1
    const gain =
      outward & 1
        ? ((appleY >> 1) - (y >> 1)) * (outward - Direction.Right)
        : ((appleX >> 1) - (x >> 1)) * (Direction.Down - outward)
    if (gain <= 0 && game.snake.length < this.hugsFromLength) return inward
    const next = head + TO_NEXT_BLOCK[corner]
    if (!this.isEmpty(next)) return inward
    if (gain > 0) return outward

    // A long snake that follows whatever is on its left keeps the free blocks in one piece. That
    // saves a fifth of the moves. It is no help when the apple is on the snake's own tour.
    if (game.score !== this.lastScore) {
      this.lastScore = game.score
      this.patientUntilMove = game.moves + game.field.width * game.field.height
    }
    const hugs =
      game.moves < this.patientUntilMove &&
      !this.isEmpty(next + TO_LEFT_BLOCK[outward]) &&
      this.isEmpty(game.apple - (appleX & 1) - (appleY & 1) * ROW_STRIDE)
    return hugs ? outward : inward
  }

  /** Takes a block's top left cell. A block beyond the edge overlaps it, and so is not empty. */
  private isEmpty(cell: number): boolean {
    const cells = this.game.field.cells
    return (
      cell > 0 &&
      cells[cell] < Cell.Body &&
      (cells[cell + 1] | cells[cell + ROW_STRIDE] | cells[cell + ROW_STRIDE + 1]) < Cell.Body
    )
  }
}
