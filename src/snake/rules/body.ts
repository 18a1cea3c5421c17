import type { Archive } from "../../engine/archive"
import { BARREN, Cell, CONTENT, Direction, type Field, MAX_CELL, ROW_SHIFT, STEP } from "./field"
import { MAX_CELLS } from "./rules"

/** The snake, as a ring buffer of the steps that lead from its tail to its head. */
export class Body {
  head = 0
  tail = 0
  length = 0
  // Where the tail's step is, and where the head's will go.
  tailIndex = 0
  headIndex = 0
  readonly steps: Buffer = Buffer.alloc(MAX_CELLS)

  /** Starts over as a single cell. */
  coil(field: Field, cell: number): void {
    this.head = this.tail = cell
    this.length = 1
    this.tailIndex = this.headIndex = 0
    field.put(cell, Cell.Body)
  }

  /** The step from segment `index`, counted from the tail, to the next. */
  stepAfter(index: number): Direction {
    const at = this.tailIndex + index
    return this.steps[at < MAX_CELLS ? at : at - MAX_CELLS]
  }

  /**
   * Moves the head to `cell`, and the tail too unless `holdsTail`. Returns the tail's step, if any.
   * This runs on every move, so Field's `put` and `clear` are written out in it.
   */
  advance(field: Field, direction: Direction, cell: number, holdsTail: boolean): Direction {
    const cells = field.cells
    const freeInRow = field.freeInRow
    const steps = this.steps
    let step = Direction.None
    let freed = 0
    const headIndex = this.headIndex
    steps[headIndex] = direction
    this.headIndex = headIndex === MAX_CELLS - 1 ? 0 : headIndex + 1
    if (holdsTail) this.length++
    else {
      const tail = this.tail
      const barren = cells[tail] & BARREN
      cells[tail] = barren
      if (!barren) {
        freeInRow[tail >> ROW_SHIFT]++
        freed = 1
      }
      const tailIndex = this.tailIndex
      step = steps[tailIndex]
      this.tail = field.wraps ? field.neighbor(tail, step) : tail + STEP[step]
      this.tailIndex = tailIndex === MAX_CELLS - 1 ? 0 : tailIndex + 1
    }
    const old = cells[cell]
    cells[cell] = (old & BARREN) | Cell.Body
    if (!old) {
      freeInRow[cell >> ROW_SHIFT]--
      freed--
    }
    if (freed) field.freeCount += freed
    this.head = cell
    return step
  }

  /** The tail's cell, the length, then four steps to a byte. Reading lays the body on `field`. */
  describe(archive: Archive, field: Field): void {
    this.tail = archive.int(this.tail, 0, MAX_CELL)
    this.length = archive.int(this.length, 1, MAX_CELLS)
    const steps = this.steps
    const stepCount = this.length - 1
    const first = this.tailIndex
    const packed = Buffer.alloc((stepCount + 3) >> 2)
    for (let index = archive.reading ? stepCount : 0; index < stepCount; index++) {
      packed[index >> 2] |= (steps[(first + index) % MAX_CELLS] - 1) << ((index & 3) << 1)
    }
    archive.block(packed)
    if (archive.reading) archive.require(field.contains(this.tail) && this.layOut(field, packed))
  }

  /** Field's methods are written out here too, since a full board would otherwise take a third of a second. */
  private layOut(field: Field, packed: Buffer): boolean {
    const cells = field.cells
    const freeInRow = field.freeInRow
    const steps = this.steps
    const last = this.length - 1
    let cell = this.tail
    let barrenCount = 0
    for (let index = 0; ; index++) {
      const old = cells[cell]
      if (old & CONTENT) return false
      cells[cell] = old | Cell.Body
      if (old) barrenCount++
      else freeInRow[cell >> ROW_SHIFT]--
      if (index === last) break
      const step = ((packed[index >> 2] >> ((index & 3) << 1)) & 3) + Direction.Up
      steps[index] = step
      cell = cells[cell + STEP[step]] === Cell.Edge ? field.neighbor(cell, step) : cell + STEP[step]
    }
    field.freeCount -= this.length - barrenCount
    this.head = cell
    this.headIndex = last
    return true
  }
}
