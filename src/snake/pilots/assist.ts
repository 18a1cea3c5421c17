import { Dice } from "../../engine/dice"
import { Cell, columnOf, Direction, REVERSE, rowOf } from "../rules/field"
import type { Game } from "../rules/game"
import { Flood } from "./flood"
import type { Pilot } from "./pilot"

// An exit with this many cells behind it is roomy enough. Counting them has to fit in a frame,
// and a frame of a glide has time for this many.
const USUAL_ROOM_CELLS = 14
const ROUTE_CELLS_PER_TICK = 8
const FAR = 1000
/** A starving snake takes its second choice once in this many, so that no loop can hold it. */
const WHIM_ODDS = 8

/** Heads for food from wherever the player left the snake, and keeps out of tight spots. */
export class Assist implements Pilot {
  private readonly room: Flood
  /** In a maze, the walking distance to the food, worked out over several ticks. */
  private readonly route: Flood | undefined
  private routeGoal = 0
  private routeLevel = 0
  /** The moves that it has chosen since `hungrySince`, which is the move of a meal. */
  private hungryMoves = 0
  private hungrySince = 0
  /** Its own, so that a whim never moves the food. */
  private readonly dice: Dice = new Dice(0)
  /** By direction: how far the food is after that move, or -1 if the move is out of the question. */
  private readonly distances: number[] = [-1, -1, -1, -1, -1]

  constructor(
    private readonly game: Game,
    hasWalls?: boolean,
    private readonly roomCells: number = USUAL_ROOM_CELLS,
  ) {
    const cellCount = game.field.cells.length
    this.room = new Flood(cellCount, Cell.Body, false)
    this.route = hasWalls ? new Flood(cellCount, Cell.Wall, true) : undefined
  }

  think(): void {
    const route = this.route
    const game = this.game
    if (!route || !game.apple) return
    if (this.routeGoal !== game.apple || this.routeLevel !== game.level) {
      this.routeGoal = game.apple
      this.routeLevel = game.level
      route.start(game.apple)
    }
    route.spread(game.field, ROUTE_CELLS_PER_TICK)
  }

  choose(): Direction {
    const game = this.game
    if (this.hungrySince !== game.mealMove) this.hungryMoves = 0
    this.hungrySince = game.mealMove
    this.hungryMoves++
    const exitCount = this.measureExits()
    if (!exitCount) return game.snake.aim || Direction.Up
    const nearest = this.takeNearestExit()
    if (exitCount === 1) return nearest
    if (this.isStarving()) return this.dice.below(WHIM_ODDS) ? nearest : this.takeNearestExit()
    if (this.isOpenAhead()) return nearest

    const wanted = this.roomCells
    // All the exits together get half as much again as one may take.
    let budget = wanted + (wanted >> 1)
    let best = nearest
    let mostRoom = 0
    for (let exit = nearest; exit; exit = this.takeNearestExit()) {
      const cell = game.field.neighbor(game.snake.head, exit)
      // Following the tail never closes a door.
      if (cell === game.snake.tail) return exit
      if (mostRoom && this.room.hasReached(cell)) continue
      this.room.start(cell)
      this.room.spread(game.field, Math.min(wanted, budget))
      // An exit that outlasts the budget is likely to be roomier than one that came to an end.
      if (this.room.reached > Math.min(wanted, budget)) return exit
      budget -= this.room.reached
      if (this.room.reached > mostRoom) {
        mostRoom = this.room.reached
        best = exit
      }
    }
    return best
  }

  /** Caution alone can circle for ever, when the food lies in a tight spot. */
  private isStarving(): boolean {
    const game = this.game
    return 2 * this.hungryMoves > game.field.width * game.field.height
  }

  /** Fills in `distances`, and returns how many moves are safe. */
  private measureExits(): number {
    const game = this.game
    const field = game.field
    const goal = game.goal()
    let count = 0
    for (let direction = Direction.Up; direction <= Direction.Left; direction++) {
      this.distances[direction] = -1
      if (direction === REVERSE[game.snake.heading]) continue
      const cell = field.neighbor(game.snake.head, direction)
      if (game.snake.findsAt(cell) >= Cell.Body) continue
      // Between equals, keep straight on.
      this.distances[direction] =
        2 * this.distanceBetween(cell, goal) + (direction === game.snake.heading ? 0 : 1)
      count++
    }
    return count
  }

  private distanceBetween(cell: number, goal: number): number {
    if (!goal) return 0
    const steps = this.route && this.routeGoal === goal ? this.route.stepsTo(cell) : -1
    if (steps >= 0) return steps
    const field = this.game.field
    const across = Math.abs(columnOf(cell) - columnOf(goal))
    const down = Math.abs(rowOf(cell) - rowOf(goal))
    if (!field.wraps) return FAR + across + down
    return FAR + Math.min(across, field.width - across) + Math.min(down, field.height - down)
  }

  private takeNearestExit(): Direction {
    const distances = this.distances
    let nearest = Direction.None
    for (let direction = Direction.Up; direction <= Direction.Left; direction++) {
      if (distances[direction] >= 0 && (!nearest || distances[direction] < distances[nearest]))
        nearest = direction
    }
    distances[nearest] = -1
    return nearest
  }

  /** With the cell ahead and both beside it free, all exits lead to the same room. */
  private isOpenAhead(): boolean {
    const game = this.game
    if (!game.snake.heading) return true
    const field = game.field
    const ahead = field.neighbor(game.snake.head, game.snake.heading)
    const right = (game.snake.heading & 3) + 1
    return (
      field.contentOf(ahead) < Cell.Body &&
      field.contentOf(field.neighbor(ahead, right)) < Cell.Body &&
      field.contentOf(field.neighbor(ahead, REVERSE[right])) < Cell.Body
    )
  }
}
