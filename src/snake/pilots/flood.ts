import { Cell, CONTENT, Direction, type Field, STEP } from "../rules/field"

/** More than any frontier that the assist's floods can have. */
const QUEUE_CELLS = 128
const QUEUE_MASK = QUEUE_CELLS - 1

/** A breadth-first search that can stop after any number of cells, and go on later. */
export class Flood {
  /** How many cells have been reached. */
  reached = 0
  private visited = 0
  /** Each search marks cells with a new number, so that nothing has to be wiped in between. */
  private mark = 0
  private marks: Buffer
  private readonly steps: Buffer | undefined
  // A cell in the queue is two bytes, where an array would spend ten on it.
  private readonly lows: Buffer = Buffer.alloc(QUEUE_CELLS)
  private readonly highs: Buffer = Buffer.alloc(QUEUE_CELLS)

  /** Cells from `firstBlocking` on stop the flood. */
  constructor(
    cellCount: number,
    private readonly firstBlocking: Cell,
    countsSteps: boolean,
  ) {
    this.marks = Buffer.alloc(cellCount)
    this.steps = countsSteps ? Buffer.alloc(cellCount) : undefined
  }

  start(cell: number): void {
    if (++this.mark > 255) {
      this.mark = 1
      this.marks = Buffer.alloc(this.marks.length)
    }
    this.marks[cell] = this.mark
    if (this.steps) this.steps[cell] = 0
    this.lows[0] = cell
    this.highs[0] = cell >> 8
    this.reached = 1
    this.visited = 0
  }

  /** Spreads until about `count` more cells are reached, or none is left. */
  spread(field: Field, count: number): void {
    const cells = field.cells
    const steps = this.steps
    const marks = this.marks
    const mark = this.mark
    const lows = this.lows
    const highs = this.highs
    const firstBlocking = this.firstBlocking
    const enough = this.reached + count
    let reached = this.reached
    let visited = this.visited
    while (visited < reached && reached < enough) {
      const cell = lows[visited & QUEUE_MASK] | (highs[visited++ & QUEUE_MASK] << 8)
      for (let direction = Direction.Up; direction <= Direction.Left; direction++) {
        // The plain step comes first, since half of them lead to a cell that is marked already.
        let next = cell + STEP[direction]
        if (marks[next] === mark) continue
        if (cells[next] >= Cell.WrappingEdge) {
          next = field.neighbor(cell, direction)
          if (marks[next] === mark) continue
        }
        if ((cells[next] & CONTENT) >= firstBlocking) continue
        marks[next] = mark
        if (steps) steps[next] = steps[cell] + 1
        lows[reached & QUEUE_MASK] = next
        highs[reached++ & QUEUE_MASK] = next >> 8
      }
    }
    this.reached = reached
    this.visited = visited
  }

  hasReached(cell: number): boolean {
    return this.marks[cell] === this.mark
  }

  /** The steps from the start to `cell`, or -1 if they are not known. */
  stepsTo(cell: number): number {
    return this.steps && this.hasReached(cell) ? this.steps[cell] : -1
  }
}
