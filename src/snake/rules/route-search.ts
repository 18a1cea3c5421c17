import { Cell, CONTENT, Direction, STEP } from "./field"
import type { Snake } from "./snake"

/**
 * Finds how few moves could take a snake to a cell, past its own body as that gives way. Each step
 * looks one move further, so a search that takes a step a tick ends before the snake can arrive.
 */
export class RouteSearch {
  moves = 0
  /** A copy of the field, in which what has been reached is a wall. */
  private readonly cells: Buffer
  private frontier: number[]
  private readonly path: Buffer
  private tail: number
  /** The place in `path` of the tail's next step. Below 0, it is still held by growth. */
  private tailIndex: number

  constructor(
    private readonly snake: Snake,
    private readonly goal: number,
  ) {
    this.cells = Buffer.alloc(snake.field.cells.length)
    this.cells.set(snake.field.cells, 0)
    this.frontier = [snake.head]
    this.path = snake.path()
    this.tail = snake.tail
    this.tailIndex = -snake.growthOwed
  }

  /** Returns whether `moves` is now the answer. */
  deepen(): boolean {
    const field = this.snake.field
    const cells = this.cells
    const reached: number[] = []
    const step = this.path[this.tailIndex++]
    if (step && this.tailIndex < this.snake.length) {
      cells[this.tail] = Cell.Free
      this.tail = field.neighbor(this.tail, step)
    }
    for (const cell of this.frontier) {
      for (let direction = Direction.Left; direction; direction--) {
        let next = cell + STEP[direction]
        if (cells[next] === Cell.Wall) continue
        if (cells[next] >= Cell.WrappingEdge) next = field.neighbor(cell, direction)
        if ((cells[next] & CONTENT) >= Cell.Body) continue
        cells[next] = Cell.Wall
        reached.push(next)
      }
    }
    this.frontier = reached
    // A snake that is shut in by itself must wait for its body to pass.
    this.moves += reached.length ? 1 : this.snake.length
    return !reached.length || cells[this.goal] === Cell.Wall
  }
}
