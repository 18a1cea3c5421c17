import type { Direction } from "../rules/field"

/** Steers a game by choosing what a player would press. */
export interface Pilot {
  /** Asked just before each move that the player has left alone. */
  choose(): Direction
  /** Called on the ticks between moves, for work too long for one frame. */
  think(): void
}
