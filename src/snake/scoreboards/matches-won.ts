import type { Display } from "../../../hal/display"
import { ValueRecord } from "../../engine/saved-record"
import { LINE_PITCH_PX, textCentered } from "../../engine/text"
import { Ink } from "../../generated/inks"
import { nameOf } from "../opponents"
import { type DuelGame, Opponent } from "../rules/duel"
import { Status } from "../rules/game"
import { MAX_MATCHES, type Standings } from "../saves/standings"
import { ROWS_TOP_PX, type Scoreboard, UNRANKED } from "./scoreboard"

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
    const lines = this.lines()
    for (let line = 0; line < lines.length; line++)
      textCentered(display, lines[line], ROWS_TOP_PX + line * LINE_PITCH_PX, Ink.White)
  }

  /** @devsWhenUsed */
  spoken(): string {
    return this.lines().join(". ")
  }

  private lines(): string[] {
    const lines = ["Matches won"]
    const matchesWon = this.read().matchesWon
    for (let rival = Opponent.Greedy; rival < Opponent.Friend; rival++)
      lines.push(`${nameOf(rival)}: ${matchesWon[rival]}`)
    return lines
  }
}
