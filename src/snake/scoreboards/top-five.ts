import type { Display } from "../../../hal/display"
import { paintCard } from "../../engine/card"
import { ValueRecord } from "../../engine/saved-record"
import { LINE_PITCH_PX, MARGIN_PX, textRight } from "../../engine/text"
import { Ink } from "../../generated/inks"
import { Sprite } from "../../generated/snake-assets"
import { SCORES_LEGEND, ScoresLegend } from "../../generated/snake-cards"
import type { Game } from "../rules/game"
import { PilotKind } from "../rules/setup"
import type { ScoreTable } from "../saves/score-table"
import type { Scoreboard } from "./scoreboard"

const ROWS_TOP_PX = 20
const SCORE_RIGHT_PX = 44
const SPEED_LEFT_PX = 54
const RULE_LEFT_PX = 65

/** The scoreboard of a mode that is played for points. */
export class TopFive extends ValueRecord<ScoreTable> implements Scoreboard<ScoreTable> {
  enter(table: ScoreTable, game: Game, initials: string): number {
    const setup = game.setup
    return table.add({
      initials: initials,
      score: game.score,
      speed: setup.speed,
      wraps: setup.wraps,
      assisted: setup.pilot === PilotKind.Assist,
    })
  }

  best(): number {
    const first = this.read().entries[0]
    return first ? first.score : 0
  }

  paint(display: Display): void {
    const entries = this.read().entries
    paintCard(display, SCORES_LEGEND, entries.length ? ScoresLegend.Filled : ScoresLegend.Empty)
    for (let place = 0; place < entries.length; place++) {
      const entry = entries[place]
      const y = ROWS_TOP_PX + place * LINE_PITCH_PX
      const ink = place ? Ink.White : Ink.Yellow
      display.digits(place + 1, 1, MARGIN_PX, y, Ink.Mist)
      display.text(entry.initials, 9, y, ink)
      textRight(display, `${entry.score}`, SCORE_RIGHT_PX, y, ink)
      display.digits(entry.speed, 1, SPEED_LEFT_PX, y, Ink.Mist)
      display.sprite(entry.wraps ? Sprite.WrapRule : Sprite.WallsRule, RULE_LEFT_PX, y)
      if (entry.assisted) display.text("A", 74, y, Ink.Sky)
    }
  }

  /** @devsWhenUsed */
  spoken(): string {
    let text = ""
    for (const entry of this.read().entries) text += `${entry.initials} ${entry.score}. `
    return text
  }
}
