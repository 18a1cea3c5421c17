import type { Jukebox } from "../../engine/jukebox"
import { Tune } from "../../generated/snake-assets"
import { Cell } from "../rules/field"
import type { Game } from "../rules/game"

/**
 * Call after each tick that advanced the snake.
 * @hot
 */
export function soundAnyMeal(jukebox: Jukebox, game: Game, bestScore: number): void {
  const eaten = game.snake.eaten
  if (!eaten || game.phase !== 1) return
  jukebox.play(
    game.lastMealBeat(bestScore) ? Tune.Best : eaten === Cell.Bonus ? Tune.Bonus : Tune.Eat,
  )
}
