import type { Jukebox } from "../../engine/jukebox"
import { Tune } from "../../generated/snake-assets"
import { Cell } from "../rules/field"
import type { Game } from "../rules/game"

/** Call after each tick that advanced the snake. */
export function soundAnyMeal(jukebox: Jukebox, game: Game): void {
  const eaten = game.snake.eaten
  if (eaten && game.phase === 1) jukebox.play(eaten === Cell.Bonus ? Tune.Bonus : Tune.Eat)
}
