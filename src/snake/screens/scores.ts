import { Button } from "../../../hal/buttons"
import { cycle } from "../../engine/menu"
import { Scene } from "../../engine/scene"
import { paintPage } from "../../engine/text"
import { Glyph } from "../../generated/font"
import { Ink } from "../../generated/inks"
import { MenuTune } from "../../generated/menu-tunes"
import type { GameMode } from "../modes/game-mode"
import type { SnakeApp } from "../snake-app"

/** One mode's scoreboard. Left and Right turn to the other modes. */
export class ScoresScene extends Scene {
  constructor(
    private readonly app: SnakeApp,
    private mode: GameMode,
  ) {
    super(app.stage)
  }

  override paint(): void {
    paintPage(this.display, this.mode.scoreboard.title)
    this.display.text(Glyph.Left + Glyph.Right, 68, 2, Ink.Night)
    this.mode.scoreboard.paint(this.display)
  }

  /** @devsWhenUsed */
  override spoken(): string {
    return `${this.mode.scoreboard.title}\n${this.mode.scoreboard.spoken()}`
  }

  override async press(button: Button): Promise<void> {
    const modes = this.app.modes
    if (button === Button.A || button === Button.B) this.app.showMenu()
    else if (button === Button.Left || button === Button.Right) {
      const step = button === Button.Left ? -1 : 1
      this.mode = modes[cycle(modes.indexOf(this.mode), step, 0, modes.length - 1)]
      this.stage.jukebox.play(MenuTune.Move)
      this.stage.show(this)
    }
  }
}
