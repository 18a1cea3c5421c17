import type { Display } from "../../../hal/display"
import type { Described } from "../../engine/archive"
import type { ValueRecord } from "../../engine/saved-record"
import type { Game } from "../rules/game"

export const UNRANKED = -1

/** What a mode remembers of the games that have ended, and how it shows that. */
export interface Scoreboard<Value extends Described = Described> extends ValueRecord<Value> {
  /** Enters a game in `value`. Returns its place from 0 if the player may sign it, or UNRANKED. */
  enter(value: Value, game: Game, initials: string): number
  /** The score to beat, or 0. */
  best(): number
  /** Draws all that is under the heading. */
  paint(display: Display): void
  spoken(): string
}
