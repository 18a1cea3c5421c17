import type { Archive } from "../../engine/archive"
import { Dice } from "../../engine/dice"
import { Body } from "./body"
import { Cell, cellAt, CONTENT, Direction, Field, MAX_CELL, REVERSE, STEP } from "./field"
import { Mode, MOVE_MS, type Rules } from "./rules"

export enum Status {
  /** For the first direction. */
  Waiting,
  Playing,
  /** Maze only, as is the next: Input.Proceed goes on from here. */
  LifeLost,
  LevelCleared,
  Over,
  Won,
}

/** All that can happen to a game from outside. 1 to 4 are the player's directions. */
export enum Input {
  Nothing = 0,
  /** Added to a direction that a pilot chose. */
  ByPilot = 4,
  Proceed = 9,
  /** Plus n, for n seconds spent paused. */
  PausedSeconds = 16,
}

export const GLIDE_TICKS = 4
const TURN_BITS = 3
const TURN_MASK = 7

/** The rules that every mode shares, which are also all of Classic's. */
export class Game {
  // The VM finds a field by searching from the first, so those of the frame path come first.
  status: Status = Status.Waiting
  field: Field
  readonly body: Body = new Body()
  /** Ticks since the last move, from 1. The next move is due when it reaches `ticksPerMove`. */
  phase: number
  readonly ticksPerMove: number
  tickMs: number
  ticks = 0
  /** At most two, three bits each, the next one lowest. */
  turns = 0
  /** The way of the last move, and the way of the next one unless a turn comes first. */
  heading: Direction = Direction.None
  aim: Direction = Direction.None
  /** Whether the player has had a say in the next move. */
  steered = false
  growthOwed = 0

  // What the last move changed, for a view to draw.
  /** The cell that the tail left, and its step; 0 if it held still. */
  vacated = 0
  tailStep: Direction = Direction.None
  eaten: Cell = Cell.Free
  piloted = false
  /** Cells where food came, went or changed. Classic has only its apple, and lists none. */
  readonly changed: number[] = []
  changedCount = 0

  moves = 0
  elapsedMs = 0
  score = 0
  apple = 0
  readonly dice: Dice
  /** Set as a saved game is read, if its level is not on this console. */
  isOrphan = false

  constructor(readonly rules: Rules) {
    this.field = new Field(rules.width, rules.height, rules.wraps)
    this.dice = new Dice(rules.seed)
    this.phase = this.ticksPerMove = rules.mode === Mode.Classic ? 1 : GLIDE_TICKS
    this.tickMs = MOVE_MS[rules.speed] / this.ticksPerMove
  }

  /** Sets out a new game. A loaded one gets `describe` instead. */
  begin(): void {
    this.coilAt(cellAt(this.rules.width >> 1, this.rules.height >> 1), Direction.None)
    this.serveFood()
  }

  input(input: number): void {
    this.steer(input)
  }

  // DeviceScript has no `super.method()`, so what a mode's override builds on has its own name.
  protected steer(input: number): void {
    if (
      input < Direction.Up ||
      input > Input.ByPilot + Direction.Left ||
      this.status > Status.Playing
    )
      return
    const direction = input > Input.ByPilot ? input - Input.ByPilot : input
    if (direction === input) this.steered = true
    const turns = this.turns
    if (this.status === Status.Waiting) {
      this.status = Status.Playing
      this.turns = direction
    } else if (
      turns <= TURN_MASK &&
      direction !== (turns || this.aim) &&
      direction !== REVERSE[turns || this.heading]
    ) {
      this.turns = turns ? turns | (direction << TURN_BITS) : direction
    }
  }

  /** Call only while playing. Returns whether the snake advanced. */
  tick(): boolean {
    this.ticks++
    this.elapsedMs += this.tickMs
    const glides = this.ticksPerMove > 1
    if (glides && this.phase < GLIDE_TICKS) {
      this.phase++
      return true
    }
    if (this.turns) {
      this.aim = this.turns & TURN_MASK
      this.turns >>= TURN_BITS
    }
    const aim = this.aim
    const field = this.field
    const body = this.body
    const target = field.wraps ? field.neighbor(body.head, aim) : body.head + STEP[aim]
    const tail = body.tail
    // The tip of the tail always gives way.
    const found: Cell = target === tail ? Cell.Free : field.cells[target] & CONTENT
    if (found >= Cell.Body) {
      this.meetObstacle()
      return false
    }

    this.heading = aim
    this.moves++
    if (this.steered) {
      this.piloted = false
      this.steered = this.turns > 0
    } else if (this.rules.pilot) this.piloted = true
    this.eaten = found
    if (found && found !== Cell.Bonus) {
      this.score++
      this.growthOwed += this.rules.growth
      this.apple = 0
    }
    const holdsTail = this.growthOwed > 0 && target !== tail
    if (holdsTail) this.growthOwed--
    this.vacated = holdsTail ? 0 : tail
    this.tailStep = body.advance(field, aim, target, holdsTail)
    if (glides) {
      this.phase = 1
      this.changedCount = 0
      this.serveFood()
    } else if (found) this.serveFood()
    return true
  }

  /** The cell that the snake is about to enter, or died trying to. */
  target(): number {
    return this.field.neighbor(this.body.head, this.aim)
  }

  /** The food that a pilot should head for, or 0. */
  goal(): number {
    return this.apple
  }

  seconds(): number {
    return (this.elapsedMs / 1000) | 0
  }

  describe(archive: Archive): void {
    this.describeBasics(archive)
  }

  protected describeBasics(archive: Archive): void {
    this.status = archive.int(this.status, Status.Waiting, Status.Won)
    this.dice.state = archive.word(this.dice.state)
    this.ticks = archive.count(this.ticks)
    this.moves = archive.count(this.moves)
    this.elapsedMs = archive.count(this.elapsedMs)
    this.score = archive.count(this.score)
    this.growthOwed = archive.count(this.growthOwed)
    this.tickMs = archive.int(this.tickMs, 1, 255)
    this.phase = archive.int(this.phase, 1, this.ticksPerMove)
    this.heading = archive.int(this.heading, Direction.None, Direction.Left)
    this.aim = archive.int(this.aim, Direction.None, Direction.Left)
    const next = archive.int(this.turns & TURN_MASK, Direction.None, Direction.Left)
    this.turns =
      next |
      (archive.int(this.turns >> TURN_BITS, Direction.None, next && Direction.Left) << TURN_BITS)
    this.steered = archive.flag(this.steered)
    this.piloted = archive.flag(this.piloted)
    this.eaten = archive.int(this.eaten, Cell.Free, Cell.Bonus)
    this.tailStep = archive.int(this.tailStep, Direction.None, Direction.Left)
    this.body.describe(archive, this.field)
    this.apple = this.describeFood(archive, this.apple, Cell.Apple)
    if (!archive.reading) return
    if (
      !archive.require(
        this.dice.state !== 0 && (this.status === Status.Waiting || !!(this.aim | next)),
      )
    )
      return
    this.vacated = this.tailStep && this.field.neighbor(this.body.tail, REVERSE[this.tailStep])
  }

  protected coilAt(cell: number, facing: Direction): void {
    this.body.coil(this.field, cell)
    this.status = Status.Waiting
    this.heading = this.aim = facing
    this.phase = this.ticksPerMove
    this.growthOwed = this.rules.startLength - 1
    this.turns = this.vacated = this.tailStep = this.eaten = this.apple = 0
    this.steered = this.piloted = false
  }

  protected meetObstacle(): void {
    this.status = Status.Over
  }

  /** Runs at the start and after each move, though Classic needs it only after a meal. */
  protected serveFood(): void {
    this.apple = this.field.pickFree(this.dice)
    if (this.apple) this.field.put(this.apple, Cell.Apple)
    else this.finish(Status.Won)
  }

  /** Stops with the snake on whole cells. */
  protected finish(status: Status): void {
    this.status = status
    this.phase = this.ticksPerMove
  }

  /** Puts food on a free cell, and returns that cell, or 0 if there is none. */
  protected sprout(food: Cell): number {
    const cell = this.field.pickFree(this.dice)
    if (cell) this.setFood(cell, food)
    return cell
  }

  protected setFood(cell: number, food: Cell): void {
    if (food) this.field.put(cell, food)
    else this.field.clear(cell)
    this.changed[this.changedCount++] = cell
  }

  protected describeFood(archive: Archive, cell: number, food: Cell): number {
    const field = this.field
    const stored = archive.int(cell, 0, MAX_CELL)
    if (
      archive.reading &&
      stored &&
      archive.require(field.contains(stored) && !field.cells[stored])
    ) {
      field.put(stored, food)
    }
    return stored
  }
}
