import { Button } from "../../../hal/buttons"
import { cycle } from "../../engine/menu"
import { Scene } from "../../engine/scene"
import { LINE_PITCH_PX, MARGIN_PX, paintPage, textCentered, textRight } from "../../engine/text"
import { Glyph } from "../../generated/font"
import { Ink } from "../../generated/inks"
import { MenuTune } from "../../generated/menu-tunes"
import { Sprite } from "../../generated/snake-assets"
import type { GameMode } from "../modes/game-mode"
import type { SnakeApp } from "../snake-app"

const LEGEND_TOP_PX = 11
const ROWS_TOP_PX = 20
const SCORE_RIGHT_PX = 44
const SPEED_LEFT_PX = 54
const RULE_LEFT_PX = 65

/** One mode's top five. Left and Right turn to the other modes. */
export class ScoresScene extends Scene {
  constructor(
    private readonly app: SnakeApp,
    private readonly mode: GameMode,
  ) {
    super(app.stage)
  }

  override paint(): void {
    const display = this.display
    const entries = this.mode.scores.read().entries
    paintPage(display, this.mode.scores.title)
    display.text(Glyph.Left + Glyph.Right, 68, 2, Ink.Night)
    if (this.mode.tally) {
      const lines = this.mode.tally()
      for (let line = 0; line < lines.length; line++)
        textCentered(display, lines[line], ROWS_TOP_PX + line * LINE_PITCH_PX, Ink.White)
    } else if (!entries.length) textCentered(display, "None yet", 33, Ink.Mist)
    else {
      display.text("Pts", SCORE_RIGHT_PX - 10, LEGEND_TOP_PX, Ink.Mist)
      display.text("Spd", SPEED_LEFT_PX - 5, LEGEND_TOP_PX, Ink.Mist)
      display.text("Edge", RULE_LEFT_PX - 2, LEGEND_TOP_PX, Ink.Mist)
    }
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
  override spoken(): string {
    let text = this.mode.scores.title + "\n"
    if (this.mode.tally) return text + this.mode.tally().join(". ")
    for (const entry of this.mode.scores.read().entries)
      text += `${entry.initials} ${entry.score}. `
    return text
  }

  override async press(button: Button): Promise<void> {
    if (button === Button.A || button === Button.B) this.app.showMenu()
    else if (button === Button.Left || button === Button.Right) {
      this.stage.jukebox.play(MenuTune.Move)
      this.stage.show(
        new ScoresScene(
          this.app,
          this.app.modes[
            cycle(
              this.app.modes.indexOf(this.mode),
              button === Button.Left ? -1 : 1,
              0,
              this.app.modes.length - 1,
            )
          ],
        ),
      )
    }
  }
}
