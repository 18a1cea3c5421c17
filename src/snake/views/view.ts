import type { Display } from "../../../hal/display"
import type { Game } from "../rules/game"
import { Mode } from "../rules/rules"
import { ClassicView } from "./classic-view"
import { TiledView } from "./tiled-view"

/** Draws a game. Painting everything and updating after each tick must give the same picture. */
export interface View {
  /** Does any slow set-up before the first tick. */
  prepare(): void
  paint(): void
  /** Draws what the last tick changed. */
  update(): void
  /** Draws only the numbers, which can change without a tick. */
  updateStatus(): void
  /** Frames one cell, which may be part of the edge. */
  markCell(cell: number, ink: number): void
}

export function viewOf(game: Game, display: Display, bestScore: number): View {
  return game.rules.mode === Mode.Classic
    ? new ClassicView(game, display)
    : new TiledView(game, display, bestScore)
}
