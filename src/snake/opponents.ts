// What the player is told of each opponent, and how fast a console can play it.
import type { Opponent } from "./rules/duel"

/** By Opponent: the top speed at which an RP2040 makes no late move. `npm run bench` checks them. */
export const TOP_SPEED: Buffer = hex`05 03 03 04`

export function nameOf(opponent: Opponent): string {
  return ["Pip", "Sage", "Fang", "Friend"][opponent]
}

export function characterOf(opponent: Opponent): string {
  return ["Chases apples", "Avoids traps", "Cuts you off", "Two players"][opponent]
}
