import { Scene, standStill } from "../../engine/scene"
import { BODY_TOP_PX, LINE_PITCH_PX, MARGIN_PX, paintPage } from "../../engine/text"
import { Glyph } from "../../generated/font"
import { Ink } from "../../generated/inks"
import { Sprite } from "../../generated/snake-assets"
import type { SnakeApp } from "../snake-app"

const CONTROLS = Glyph.Pad + Glyph.ButtonA + Glyph.ButtonB
const ICONS: Sprite[] = [Sprite.Apple, Sprite.Bonus, Sprite.Brick]
/** For each control, and then for each icon. */
const WORDS: string[] = [
  "Steer",
  "Choose",
  "Pause, back",
  "Eat to grow",
  "Bonus: hurry!",
  "Don't crash",
]
const TEXT_LEFT_PX = 13

export class HelpScene extends Scene {
  constructor(private readonly app: SnakeApp) {
    super(app.stage)
    this.suspend = standStill
  }

  override paint(): void {
    const display = this.display
    paintPage(display, "How to play")
    for (let row = 0; row < ICONS.length; row++) {
      const controlY = BODY_TOP_PX + row * LINE_PITCH_PX
      const adviceY = controlY + ICONS.length * LINE_PITCH_PX
      display.text(CONTROLS.charAt(row), MARGIN_PX, controlY, Ink.Yellow)
      display.text(WORDS[row], TEXT_LEFT_PX, controlY, Ink.White)
      display.sprite(ICONS[row], MARGIN_PX + 1, adviceY)
      display.text(WORDS[ICONS.length + row], TEXT_LEFT_PX, adviceY, Ink.Mist)
    }
  }

  override async press(): Promise<void> {
    this.app.showMenu()
  }

  /** @devsWhenUsed */
  override spoken(): string {
    return "How to play\nSteer with the pad, choose with A, and pause with B. Eat to grow, and do not crash."
  }
}
