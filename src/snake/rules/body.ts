import type { Archive } from "../../engine/archive"
import type { Copyable } from "../../engine/bytes"
import { Cell, CONTENT, Direction, type Field, MAX_CELL, ROW_SHIFT } from "./field"
import { MAX_CELLS } from "./setup"

/** A snake's shape on a field, as a ring buffer of the steps that lead from its tail to its head. */
export class Body {
  head = 0
  tail = 0
  length = 0
  /** Where the tail's step is. */
  private tailIndex = 0
  private readonly capacity: number
  private readonly steps: Buffer

  constructor(readonly field: Field) {
    this.capacity = field.width * field.height
    this.steps = Buffer.alloc(this.capacity)
  }

  /** Starts over as a single cell. */
  coil(cell: number): void {
    this.head = this.tail = cell
    this.length = 1
    this.tailIndex = 0
    this.field.put(cell, Cell.Body)
  }

  /** The step from segment `index`, counted from the tail, to the next. */
  stepAfter(index: number): Direction {
    return this.steps[this.inRing(this.tailIndex + index)]
  }

  /** The steps from the tail to the head and one spare byte, for a loop that must be quick. */
  path(): Buffer {
    const length = this.length
    const path = Buffer.alloc(length) as Copyable
    path.blitAt(0, this.steps, this.tailIndex, length)
    path.blitAt(this.capacity - this.tailIndex, this.steps, 0, length)
    return path
  }

  /**
   * Moves the head to `cell`, and the tail too unless `holdsTail`. Returns the tail's step, if any.
   * @hot
   */
  advance(direction: Direction, cell: number, holdsTail: boolean): Direction {
    const field = this.field
    const tailIndex = this.tailIndex
    this.steps[this.inRing(tailIndex + this.length - 1)] = direction
    this.head = cell
    if (holdsTail) {
      this.length++
      field.put(cell, Cell.Body)
      return Direction.None
    }
    const tailStep = this.steps[tailIndex]
    const tail = this.tail
    field.shiftBody(tail, cell)
    this.tail = field.neighbor(tail, tailStep)
    this.tailIndex = this.inRing(tailIndex + 1)
    return tailStep
  }

  /** The tail's cell, the length, then four steps to a byte. Reading lays the body on the field. */
  describeShape(archive: Archive): void {
    this.tail = archive.int(this.tail, 0, MAX_CELL)
    this.length = archive.int(this.length, 1, MAX_CELLS)
    const packed = Buffer.alloc((this.length + 2) >> 2)
    for (let index = archive.reading ? 0 : this.length - 1; index--;)
      packed[index >> 2] |= (this.stepAfter(index) - Direction.Up) << (2 * (index & 3))
    archive.block(packed)
    if (archive.reading) archive.require(this.field.contains(this.tail) && this.layOut(packed))
  }

  private inRing(index: number): number {
    return index < this.capacity ? index : index - this.capacity
  }

  /** `Field.put` is written out here: calling it for a full board, unoptimised, is more work than the VM allows between two waits. */
  private layOut(packed: Buffer): boolean {
    const field = this.field
    const cells = field.cells
    const freeInRow = field.freeInRow
    const steps = this.steps
    const last = this.length - 1
    let cell = this.tail
    let barrenCount = 0
    if (cells[cell] >= Cell.WrappingEdge) return false
    for (let index = 0; ; index++) {
      const old = cells[cell]
      if (old & CONTENT) return false
      cells[cell] = old | Cell.Body
      if (old) barrenCount++
      else freeInRow[cell >> ROW_SHIFT]--
      if (index === last) break
      const step = ((packed[index >> 2] >> (2 * (index & 3))) & 3) + Direction.Up
      steps[index] = step
      cell = field.neighbor(cell, step)
    }
    field.freeCount -= this.length - barrenCount
    this.head = cell
    return true
  }
}
