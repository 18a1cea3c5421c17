import { Cell, columnOf, Direction, rowOf, STEP } from "../rules/field"
import type { Snake } from "../rules/snake"
import { type DuelGame, Opponent, SUDDEN_DEATH_MOVE } from "../rules/duel"
import { Survey } from "./survey"

/** The work that a move's exits share, in steps of survey. */
const WORK_STEPS = 60
/** What it takes to begin an exit's survey and to weigh it. */
const WEIGHING_STEPS = 6

// What an exit is worth, in cells.
const HEAD_ON_COST = 1000
/** A dead end costs for each cell by which it is smaller than this. */
const ENOUGH_ROOM = 40
const CRAMP_COST = 5
/** For each step to an apple, until it leads by SAFE_LEAD. */
const HUNGER = 12
const SAFE_LEAD = 5
/** An apple that the other snake would reach first counts as this much farther. */
const CONTESTED_APPLE_STEPS = 8
/** From here on only territory matters. */
const LAST_HUNGRY_MOVE = SUDDEN_DEATH_MOVE - 20
/** For each step to the other's head, while it is the longer. */
const CHASE = 5
const WALL_WORTH = 2
const CORNERED_ROOM = 12
const CORNERED_CELL_COST = 10
const MAX_ROOM = 250

/**
 * A computer player. Its choice follows from the two bodies and the apples alone, so it does not
 * matter when the thinking is done: in slices between frames, or all at once as the move falls due.
 */
export class Rival {
  private readonly survey: Survey
  /** Names the position that it is thinking about. */
  private position = -1
  /** The exit that it is weighing; past Left when it has decided. */
  private exit: Direction = Direction.None
  private stepsPerExit = 0
  private stepsLeft = 0
  /** Whether the survey has room to go on. */
  private isOpenEnded = false
  private best: Direction = Direction.None
  private bestWorth = 0

  constructor(
    private readonly game: DuelGame,
    private readonly snake: Snake,
    private readonly other: Snake,
    private readonly level: Opponent,
  ) {
    this.survey = new Survey(game, snake, other)
  }

  /** Takes up to that many steps of survey, or else weighs an exit. Returns false if no work was left. */
  think(steps: number): boolean {
    // Constant from one move to the next, and never the same twice, even across rounds.
    const position = this.game.ticks - this.game.phase + this.game.ticksPerMove
    if (position !== this.position) this.startOn(position)
    else if (this.exit > Direction.Left) return false
    else if (!this.stepsLeft) this.weighExit()
    else
      while (steps-- && this.stepsLeft) {
        this.isOpenEnded = this.survey.spread()
        this.stepsLeft = this.isOpenEnded ? this.stepsLeft - 1 : 0
      }
    return true
  }

  choose(): Direction {
    while (this.think(this.stepsPerExit));
    return this.best
  }

  private startOn(position: number): void {
    let exits = 0
    this.best = this.snake.heading
    for (let way = Direction.Up; way <= Direction.Left; way++) {
      if (this.game.blocks(this.snake.head + STEP[way])) continue
      this.best = way
      exits++
    }
    this.position = position
    this.bestWorth = -Infinity
    this.stepsPerExit = this.level && exits && WORK_STEPS / exits - WEIGHING_STEPS
    this.exit = exits > 1 ? Direction.None : Direction.Left
    this.takeNextExit()
  }

  private weighExit(): void {
    const worth = this.worthOf(this.snake.head + STEP[this.exit])
    // Between equals, keep straight on.
    if (worth > this.bestWorth || (worth === this.bestWorth && this.exit === this.snake.heading)) {
      this.bestWorth = worth
      this.best = this.exit
    }
    this.takeNextExit()
  }

  private takeNextExit(): void {
    while (++this.exit <= Direction.Left) {
      const cell = this.snake.head + STEP[this.exit]
      if (this.game.blocks(cell)) continue
      this.stepsLeft = this.stepsPerExit
      if (this.level) this.survey.begin(cell, this.level === Opponent.Territorial)
      return
    }
  }

  private worthOf(cell: number): number {
    const game = this.game
    const snake = this.snake
    const other = this.other
    const appleSteps = Math.min(
      this.stepsTo(game.apple, cell),
      this.stepsTo(game.secondApple, cell),
    )
    if (this.level === Opponent.Greedy) return -appleSteps

    const gap = distance(cell, other.head)
    const room = this.survey.ownedCount()
    let worth = gap === 1 && other.length >= snake.length ? -HEAD_ON_COST : 0
    if (room < ENOUGH_ROOM && !this.isOpenEnded) worth -= CRAMP_COST * (ENOUGH_ROOM - room)
    if (this.level === Opponent.Careful) return worth - appleSteps

    const lead = snake.length + snake.growthOwed - other.length - other.growthOwed
    if (game.roundMoves < LAST_HUNGRY_MOVE) worth -= appleSteps * (lead < SAFE_LEAD ? HUNGER : 1)
    if (lead > 0) worth -= CHASE * gap
    // Keeping to walls and bodies leaves the rest of its room in one piece.
    for (let side = Direction.Up; side <= Direction.Left; side++)
      if (game.field.cells[cell + STEP[side]] >= Cell.Body) worth += WALL_WORTH
    const otherRoom = room > ENOUGH_ROOM ? this.survey.reachedCount() - room : CORNERED_ROOM
    // Once the other is cornered, all that matters is to shut it in.
    return worth + (otherRoom < CORNERED_ROOM ? MAX_ROOM - CORNERED_CELL_COST * otherRoom : room)
  }

  private stepsTo(apple: number, cell: number): number {
    if (!apple) return ENOUGH_ROOM
    const isContested =
      this.level === Opponent.Territorial && apple !== cell && !this.survey.owns(apple)
    return distance(apple, cell) + (isContested ? CONTESTED_APPLE_STEPS : 0)
  }
}

/** @hot */
function distance(cell: number, other: number): number {
  return Math.abs(columnOf(cell) - columnOf(other)) + Math.abs(rowOf(cell) - rowOf(other))
}
