import type { Archive } from "../../engine/archive"
import { Cell, Direction, REVERSE, ROW_STRIDE, SWALLOWED } from "./field"
import { Game, GLIDE_TICKS, Input, Status, Trait } from "./game"
import { type Setup, TILED_HEIGHT, TILED_WIDTH } from "./setup"
import { Snake } from "./snake"
import { ALL_CELLS, bitOf, newBitboard, wordOf } from "./bitboard"

/** Who steers the second snake. */
export enum Opponent {
  Greedy,
  Careful,
  Territorial,
  Friend,
}

/** A bit for each snake that lost the round. */
export enum Losers {
  Nobody,
  Player,
  Rival,
  Both,
}

export const ROUNDS_TO_WIN = 3
/** From this move of a round on, tails stand still. */
export const SUDDEN_DEATH_MOVE = 300
export const START_LENGTH = 4
const START_CELL = 4 * ROW_STRIDE + 2
/** A cell and its image under a half turn add up to this. */
const HALF_TURN = (TILED_HEIGHT + 1) * ROW_STRIDE + TILED_WIDTH + 1

/** Two snakes that move at the same instant. The score is the first one's apples. */
export class DuelGame extends Game {
  readonly rival: Snake = new Snake(this.field)
  secondApple = 0
  /** The rounds that each has won. */
  wins = 0
  rivalWins = 0
  roundMoves = 0
  losers: Losers = Losers.Nobody
  /** The cells without a snake, as a bitboard. */
  open!: number[]

  constructor(setup: Setup) {
    super(setup, GLIDE_TICKS, Trait.None)
  }

  opponent(): Opponent {
    return this.setup.variant
  }

  /** Sets out a round. */
  override begin(): void {
    this.field.empty()
    this.open = newBitboard(ALL_CELLS)
    this.stretchOut(this.snake, START_CELL, Direction.Right)
    this.stretchOut(this.rival, HALF_TURN - START_CELL, Direction.Left)
    this.apple = this.secondApple = this.roundMoves = this.losers = 0
    this.steered = false
    this.serveFood()
    this.finish(Status.Waiting)
  }

  override input(input: number): void {
    if (this.losers) {
      if (input === Input.Proceed && this.status < Status.Over) this.begin()
    } else if (input === Input.ForgetTurns) this.snake.turns = this.rival.turns = 0
    else if (input > Input.ForSecond) this.turn(this.rival, input - Input.ForSecond)
    else if (input > Input.ByPilot) this.turn(this.snake, input - Input.ByPilot)
    else if (input) {
      this.turn(this.snake, input)
      this.steered = true
    }
  }

  override tick(): boolean {
    return this.glide() || this.moveBoth()
  }

  override describe(archive: Archive): void {
    const rival = this.rival
    this.describeBasics(archive)
    rival.growthOwed = archive.count(rival.growthOwed)
    rival.describeSteering(archive)
    rival.describeBody(archive)
    this.secondApple = this.describeFood(archive, this.secondApple, Cell.Apple)
    this.wins = archive.int(this.wins, 0, ROUNDS_TO_WIN)
    this.rivalWins = archive.int(this.rivalWins, 0, ROUNDS_TO_WIN)
    this.roundMoves = archive.count(this.roundMoves)
    this.losers = archive.int(this.losers, Losers.Nobody, Losers.Both)
    const isPossible =
      this.opponent() <= Opponent.Friend &&
      !this.field.wraps &&
      this.snake.heading * this.snake.aim * rival.heading * rival.aim > 0 &&
      this.status > Status.Playing === this.losers > 0 &&
      this.status >= Status.Over === Math.max(this.wins, this.rivalWins) >= ROUNDS_TO_WIN
    if (archive.reading && archive.require(isPossible)) {
      this.open = newBitboard(ALL_CELLS)
      const cells = this.field.cells
      for (let at = cells.indexOf(Cell.Body); at >= 0; at = cells.indexOf(Cell.Body, at + 1))
        this.flip(at)
    }
  }

  /** Whether the next move is one on which both grow, and no tail gives way. */
  isSuddenDeath(): boolean {
    return this.roundMoves >= SUDDEN_DEATH_MOVE - 1
  }

  /** Whether the next move may not enter `cell`. */
  blocks(cell: number): boolean {
    return (
      this.field.cells[cell] >= Cell.Body &&
      ((cell !== this.snake.tail && cell !== this.rival.tail) || this.isSuddenDeath())
    )
  }

  protected override serveFood(): void {
    const cells = this.field.cells
    this.changedCount = 0
    if (cells[this.apple] !== Cell.Apple) this.apple = this.sprout(Cell.Apple)
    if (cells[this.secondApple] !== Cell.Apple) this.secondApple = this.sprout(Cell.Apple)
  }

  private stretchOut(snake: Snake, tail: number, facing: Direction): void {
    snake.hatch(tail, facing, 1)
    this.flip(tail)
    while (snake.length < START_LENGTH) {
      snake.advance(facing, snake.target(), true)
      this.flip(snake.head)
    }
  }

  /** Either snake's first turn starts the round, unless it points into the neck. */
  private turn(snake: Snake, direction: Direction): void {
    if (direction > Direction.Left) return
    snake.queueTurn(direction)
    if (direction !== REVERSE[snake.heading]) this.status = Status.Playing
  }

  private moveBoth(): boolean {
    const player = this.snake
    const rival = this.rival
    player.takeTurn()
    rival.takeTurn()
    const target = player.target()
    const rivalTarget = rival.target()
    this.losers = this.judge(target, rivalTarget)
    if (this.losers) {
      this.endRound()
      return false
    }
    this.advance(player, target, rivalTarget)
    this.advance(rival, rivalTarget, target)
    // The rival's tail has just cleared its cell, which the player may have taken.
    if (target === rival.vacated) this.field.put(target, Cell.Body)
    if (player.eaten) this.score++
    this.steered = player.turns > 0
    this.moves++
    this.roundMoves++
    this.phase = 1
    this.serveFood()
    return true
  }

  private judge(target: number, rivalTarget: number): Losers {
    const crashed =
      (this.blocks(target) ? Losers.Player : 0) | (this.blocks(rivalTarget) ? Losers.Rival : 0)
    const swap = target === this.rival.head && rivalTarget === this.snake.head
    if (!swap && (crashed || target !== rivalTarget)) return crashed
    const lead = this.snake.length - this.rival.length
    return lead > 0 ? Losers.Rival : lead ? Losers.Player : Losers.Both
  }

  private endRound(): void {
    if (this.losers === Losers.Rival)
      this.status = ++this.wins < ROUNDS_TO_WIN ? Status.Milestone : Status.Won
    else if (this.losers === Losers.Player && ++this.rivalWins >= ROUNDS_TO_WIN)
      this.status = Status.Over
    else this.status = Status.Setback
  }

  /** @hot */
  private advance(snake: Snake, target: number, otherTarget: number): void {
    const eaten = this.field.cells[target] === Cell.Apple ? Cell.Apple : Cell.Free
    if (eaten) snake.growthOwed += this.setup.growth
    if (this.isSuddenDeath()) snake.growthOwed++
    // A tail gives way to the other's head as to its own, so what is owed waits.
    const deferred = otherTarget === snake.tail ? snake.growthOwed : 0
    snake.growthOwed -= deferred
    snake.moveTo(target, eaten)
    snake.growthOwed += deferred
    if (eaten) this.field.cells[target] |= SWALLOWED
    this.flip(target)
    if (snake.vacated) this.flip(snake.vacated)
  }

  /** @hot */
  private flip(cell: number): void {
    this.open[wordOf(cell)] ^= bitOf(cell)
  }
}
