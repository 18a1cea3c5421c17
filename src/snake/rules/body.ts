import type { Archive } from "../../engine/archive"
import { BARREN, Cell, CONTENT, Direction, type Field, MAX_CELL, ROW_SHIFT, STEP } from "./field"
import { MAX_CELLS } from "./rules"

const RING_MASK = 2047

/** The snake, as a ring buffer of the steps that lead from its tail to its head. */
export class Body {
  head = 0
  tail = 0
  length = 0
  private tailIndex = 0
  private readonly steps: Buffer = Buffer.alloc(RING_MASK + 1)

  /** Starts over as a single cell. */
  coil(field: Field, cell: number): void {
    this.head = this.tail = cell
    this.length = 1
    field.put(cell, Cell.Body)
  }

  /** The step from segment `index`, counted from the tail, to the next. */
  stepAfter(index: number): Direction {
    return this.steps[(this.tailIndex + index) & RING_MASK]
  }

  extend(field: Field, direction: Direction, cell: number): void {
    this.steps[(this.tailIndex + this.length++ - 1) & RING_MASK] = direction
    this.head = cell
    field.put(cell, Cell.Body)
  }

  /** Takes the tail off, and returns the step that it made. The head may just have taken its cell. */
  retract(field: Field): Direction {
    const tail = this.tail
    const step: Direction = this.steps[this.tailIndex]
    if (tail !== this.head) field.clear(tail)
    this.tail = field.neighbor(tail, step)
    this.tailIndex = (this.tailIndex + 1) & RING_MASK
    this.length--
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
      packed[index >> 2] |= (steps[(first + index) & RING_MASK] - 1) << ((index & 3) << 1)
    }
    archive.block(packed, packed.length)
    if (archive.reading) archive.require(field.contains(this.tail) && this.layOut(field, packed))
  }

  /** Field's methods are written out here, since a full board would otherwise take a third of a second. */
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
      if (old === BARREN) barrenCount++
      else freeInRow[cell >> ROW_SHIFT]--
      if (index === last) break
      const step = ((packed[index >> 2] >> ((index & 3) << 1)) & 3) + Direction.Up
      steps[index] = step
      cell = cells[cell + STEP[step]] === Cell.Edge ? field.neighbor(cell, step) : cell + STEP[step]
    }
    field.freeCount -= this.length - barrenCount
    this.head = cell
    return true
  }
}
