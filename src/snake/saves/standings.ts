import type { Archive } from "../../engine/archive"
import { MAX_SPEED } from "../rules/setup"
import { Opponent } from "../rules/duel"
import { TOP_SPEED } from "../opponents"

export const STANDINGS_VERSION = 2
export const MAX_MATCHES = 9999
const FIRST_SPEED = 3

/** What Duel remembers: the matches won against each rival, and the last choices. */
export class Standings {
  /** By Opponent. */
  readonly matchesWon: number[] = [0, 0, 0]
  opponent: Opponent = Opponent.Greedy
  /** By Opponent. */
  readonly speeds: number[] = [FIRST_SPEED, FIRST_SPEED, FIRST_SPEED, FIRST_SPEED]

  /** The chosen speed, or as near to it as that opponent goes. */
  speedAgainst(opponent: Opponent): number {
    return Math.min(this.speeds[opponent], TOP_SPEED[opponent])
  }

  describe(archive: Archive): void {
    for (let rival = Opponent.Greedy; rival < Opponent.Friend; rival++)
      this.matchesWon[rival] = archive.int(this.matchesWon[rival], 0, MAX_MATCHES)
    this.opponent = archive.int(this.opponent, Opponent.Greedy, Opponent.Friend)
    const speeds = this.speeds
    // Version 1 has one speed for all.
    for (let each = Opponent.Greedy; each <= Opponent.Friend; each++)
      speeds[each] =
        each && archive.version === 1 ? speeds[0] : archive.int(speeds[each], 1, MAX_SPEED)
  }
}

export function newStandings(): Standings {
  return new Standings()
}
