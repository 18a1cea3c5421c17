import type { Display } from "../../../hal/display"
import { paintCard } from "../../engine/card"
import { ValueRecord } from "../../engine/saved-record"
import { DUEL_SCORES, DuelScores } from "../../generated/snake-cards"
import { nameOf } from "../opponents"
import { type DuelGame, Opponent } from "../rules/duel"
import { Status } from "../rules/game"
import { MAX_MATCHES, type Standings } from "../saves/standings"
import { type Scoreboard, UNRANKED } from "./scoreboard"

/** Duel's scoreboard. */
export class MatchesWon extends ValueRecord<Standings> implements Scoreboard<Standings> {
  enter(standings: Standings, game: DuelGame): number {
    const rival = game.opponent()
    if (game.status === Status.Won && rival !== Opponent.Friend)
      standings.matchesWon[rival] = Math.min(standings.matchesWon[rival] + 1, MAX_MATCHES)
    return UNRANKED
  }

  best(): number {
    return 0
  }

  paint(display: Display): void {
    const matchesWon = this.read().matchesWon
    const counts: string[] = []
    let beaten = DuelScores.Always
    for (let rival = Opponent.Greedy; rival < Opponent.Friend; rival++) {
      counts.push(`${matchesWon[rival]}`)
      if (matchesWon[rival]) beaten |= DuelScores.Pip << rival
    }
    paintCard(display, DUEL_SCORES, beaten, counts)
  }

  /** @devsWhenUsed */
  spoken(): string {
    const matchesWon = this.read().matchesWon
    let text = "Matches won"
    for (let rival = Opponent.Greedy; rival < Opponent.Friend; rival++)
      text += `. ${nameOf(rival)}: ${matchesWon[rival]}`
    return text
  }
}
