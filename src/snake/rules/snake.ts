import type { Archive } from "../../engine/archive"
import { Body } from "./body"
import { Cell, Direction, REVERSE } from "./field"

const TURN_BITS = 3
const TURN_MASK = 7

/** One snake: a body that is steered and fed. */
export class Snake extends Body {
  /** At most two, three bits each, the next one lowest. */
  turns = 0
  /** The way of the last move, and the way of the next one unless a turn comes first. */
  heading: Direction = Direction.None
  aim: Direction = Direction.None
  growthOwed = 0

  // What the last move changed, for a view to draw.
  /** The cell that the tail left, and its step; 0 if it held still. */
  vacated = 0
  tailStep: Direction = Direction.None
  eaten: Cell = Cell.Free

  /** Starts over on one cell, from which it will unroll to `length`. */
  hatch(cell: number, facing: Direction, length: number): void {
    this.coil(cell)
    this.heading = this.aim = facing
    this.growthOwed = length - 1
    this.turns = this.vacated = this.tailStep = this.eaten = 0
  }

  /** Drops a third turn, and one that repeats or reverses the one before. */
  queueTurn(direction: Direction): void {
    const turns = this.turns
    if (turns > TURN_MASK || direction === (turns || this.aim)) return
    if (direction === REVERSE[turns || this.heading]) return
    this.turns = turns ? turns | (direction << TURN_BITS) : direction
  }

  /** Aims along the next queued turn, if there is one. */
  takeTurn(): void {
    if (!this.turns) return
    this.aim = this.nextDirection()
    this.turns >>= TURN_BITS
  }

  nextDirection(): Direction {
    return this.turns & TURN_MASK || this.aim
  }

  /**
   * The cell that it is about to enter, or died trying to.
   * @hot
   */
  target(): number {
    return this.field.neighbor(this.head, this.aim)
  }

  /**
   * What the head would meet there. The tip of the tail always gives way.
   * @hot
   */
  findsAt(cell: number): Cell {
    return cell === this.tail ? Cell.Free : this.field.contentOf(cell)
  }

  isSafeToward(direction: Direction): boolean {
    return this.findsAt(this.field.neighbor(this.head, direction)) < Cell.Body
  }

  /**
   * Makes the move to its target, and pays a cell of the growth owed if the tail can stay.
   * @hot
   */
  moveTo(target: number, eaten: Cell): void {
    const holdsTail = this.growthOwed > 0 && target !== this.tail
    if (holdsTail) this.growthOwed--
    this.heading = this.aim
    this.eaten = eaten
    this.vacated = holdsTail ? 0 : this.tail
    this.tailStep = this.advance(this.aim, target, holdsTail)
  }

  describeSteering(archive: Archive): void {
    this.heading = archive.int(this.heading, Direction.None, Direction.Left)
    this.aim = archive.int(this.aim, Direction.None, Direction.Left)
    const next = archive.int(this.turns & TURN_MASK, Direction.None, Direction.Left)
    const later = archive.int(this.turns >> TURN_BITS, Direction.None, next && Direction.Left)
    this.turns = next | (later << TURN_BITS)
  }

  /** The last move, and the shape that it left. */
  describeBody(archive: Archive): void {
    this.eaten = archive.int(this.eaten, Cell.Free, Cell.Bonus)
    this.tailStep = archive.int(this.tailStep, Direction.None, Direction.Left)
    this.describeShape(archive)
    if (archive.reading && archive.isSound)
      this.vacated = this.tailStep && this.field.neighbor(this.tail, REVERSE[this.tailStep])
  }
}
