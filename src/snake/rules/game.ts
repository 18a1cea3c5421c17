import type { Archive } from "../../engine/archive"
import { Dice } from "../../engine/dice"
import { Cell, cellAt, Direction, Field, MAX_CELL, SWALLOWED } from "./field"
import { MOVE_MS, type Setup } from "./setup"
import { Snake } from "./snake"

export enum Status {
  /** For the first direction. */
  Waiting,
  Playing,
  // From these two, Input.Proceed goes on.
  /** A stop with nothing gained: a life lost, or a round lost or drawn. */
  Setback,
  /** A level cleared, or a round won. */
  Milestone,
  Over,
  Won,
}

/** All that can happen to a game from outside, as the one byte that tapes and scripts hold. */
export enum Input {
  Nothing = 0,
  // 1 to 4 are the first player's directions.
  /** Plus a direction, 5 to 8: a pilot chose it. */
  ByPilot = 4,
  Proceed = 9,
  /** Drops the turns that the players have queued. */
  ForgetTurns = 10,
  /** Plus a direction, 11 to 14: it is for the second snake. */
  // eslint-disable-next-line @typescript-eslint/no-duplicate-enum-values -- never used alone
  ForSecond = 10,
  /** Only in a script: play until the next move is made. */
  MakeMove = 15,
  /** Plus n, up to 255: n seconds were spent paused. */
  PausedSeconds = 16,
}

export const GLIDE_TICKS = 4

/** What a mode adds to a move. */
export enum Trait {
  None = 0,
  /** Food changes on moves without a meal too. */
  FoodAges = 1,
  /** The cell of a meal is marked, for a view to draw a bulge. */
  MarksMeals = 2,
}

/** The rules that every mode shares, which are also all of Classic's. */
export class Game {
  readonly field: Field
  readonly snake: Snake
  readonly dice: Dice
  status: Status = Status.Waiting
  tickMs: number
  /** Ticks since the last move, from 1. The next move is due when it reaches `ticksPerMove`. */
  phase: number
  ticks = 0
  moves = 0
  elapsedMs = 0
  score = 0
  apple = 0
  /** In a mode with levels, counted from 0. */
  level = 0
  /** Whether the player has had a say in the next move. */
  steered = false
  /** Whether a pilot chose the last move. */
  piloted = false
  /** Cells where the last move made food come, go or change. Classic has only its apple, and lists none. */
  readonly changed: number[] = []
  changedCount = 0
  /** The move on which it last ate, and what that scored. */
  mealMove = 0
  mealPoints = 0
  /** Set as a saved game is read, if its level is not on this console. */
  isOrphan?: boolean

  constructor(
    readonly setup: Setup,
    /** 1, or GLIDE_TICKS for a snake that glides from cell to cell. */
    readonly ticksPerMove: number,
    /** A sum of Traits. */
    private readonly traits: number,
  ) {
    this.field = new Field(setup.width, setup.height, setup.wraps)
    this.snake = new Snake(this.field)
    this.dice = new Dice(setup.seed)
    this.tickMs = MOVE_MS[setup.speed] / ticksPerMove
    this.phase = ticksPerMove
  }

  /** Sets out a new game. A loaded one gets `describe` instead. */
  begin(): void {
    this.startAt(cellAt(this.field.width >> 1, this.field.height >> 1), Direction.None)
  }

  input(input: number): void {
    this.steer(input)
  }

  // DeviceScript has no `super.method()`, so what a mode's override builds on has its own name.
  protected steer(input: number): void {
    if (input === Input.ForgetTurns) this.snake.turns = 0
    if (input < Direction.Up || input > Input.ByPilot + Direction.Left) return
    if (this.status > Status.Playing) return
    const direction = input > Input.ByPilot ? input - Input.ByPilot : input
    if (direction === input) this.steered = true
    if (this.status === Status.Playing) this.snake.queueTurn(direction)
    else this.snake.turns = direction
    this.status = Status.Playing
  }

  /**
   * Call only while playing. Returns whether the snake advanced.
   * @hot
   */
  tick(): boolean {
    return this.glide() || this.move()
  }

  /** Counts a tick, and returns whether it belongs to the last move's glide. */
  protected glide(): boolean {
    this.ticks++
    this.elapsedMs += this.tickMs
    if (this.phase === this.ticksPerMove) return false
    this.phase++
    return true
  }

  /** @hot */
  protected move(): boolean {
    const snake = this.snake
    snake.takeTurn()
    const target = snake.target()
    const found = snake.findsAt(target)
    if (found >= Cell.Body) {
      this.meetObstacle()
      return false
    }
    const scoreBefore = this.score
    if (found && found !== Cell.Bonus) this.eatApple()
    snake.moveTo(target, found)
    this.moves++
    this.noteWhoSteered()
    this.phase = 1
    this.changedCount = 0
    if (found || this.traits & Trait.FoodAges) this.serveFood()
    if (found) this.noteMeal(this.score - scoreBefore)
    return true
  }

  private noteMeal(points: number): void {
    this.mealMove = this.moves
    this.mealPoints = points
    if (this.traits & Trait.MarksMeals) this.field.cells[this.snake.head] |= SWALLOWED
  }

  /** Whether the last meal took the score past a best that was worth beating. */
  lastMealBeat(bestScore: number): boolean {
    return bestScore > 0 && this.score > bestScore && this.score - this.mealPoints <= bestScore
  }

  private eatApple(): void {
    this.score++
    this.snake.growthOwed += this.setup.growth
    this.apple = 0
  }

  private noteWhoSteered(): void {
    if (this.steered) {
      this.piloted = false
      this.steered = this.snake.turns > 0
    } else if (this.setup.pilot) this.piloted = true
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
    const snake = this.snake
    this.status = archive.int(this.status, Status.Waiting, Status.Won)
    this.dice.state = archive.word(this.dice.state)
    this.ticks = archive.count(this.ticks)
    this.moves = archive.count(this.moves)
    this.elapsedMs = archive.count(this.elapsedMs)
    this.score = archive.count(this.score)
    snake.growthOwed = archive.count(snake.growthOwed)
    this.tickMs = archive.int(this.tickMs, 1, 255)
    this.phase = archive.int(this.phase, 1, this.ticksPerMove)
    snake.describeSteering(archive)
    this.steered = archive.flag(this.steered)
    this.piloted = archive.flag(this.piloted)
    snake.describeBody(archive)
    this.apple = this.describeFood(archive, this.apple, Cell.Apple)
    archive.require(
      this.dice.state !== 0 && (this.status === Status.Waiting || !!(snake.aim | snake.turns)),
    )
  }

  protected startAt(cell: number, facing: Direction): void {
    this.snake.hatch(cell, facing, this.setup.startLength)
    this.status = Status.Waiting
    this.phase = this.ticksPerMove
    this.apple = 0
    this.steered = this.piloted = false
    this.serveFood()
  }

  protected meetObstacle(): void {
    this.status = Status.Over
  }

  /** Runs at the start and after each meal, and after every move if food ages. */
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
