import { Button } from "../../../hal/buttons"
import { SCREEN_WIDTH_PX } from "../../../hal/handheld"
import type { Action } from "../../engine/menu"
import { Scene } from "../../engine/scene"
import { BANNER_HEIGHT_PX, paintBanner } from "../../engine/text"
import { Ink } from "../../generated/inks"
import type { Playthrough } from "../playthrough"
import { rowOf } from "../rules/field"
import { type Game, Status } from "../rules/game"
import { soundAnyMeal } from "./meal-sound"

/** Where a banner is out of the way of the snake's head. */
export function bannerTop(game: Game): number {
  return rowOf(game.snake.head) > 0.6 * game.field.height ? 12 : 48
}

export class PlayScene extends Scene {
  constructor(
    private readonly play: Playthrough,
    private readonly pause: Action,
    private readonly stop: Action,
  ) {
    super(play.stage)
    this.tickMs = play.game.tickMs
    play.endPause()
  }

  override paint(): void {
    const play = this.play
    play.view.paint()
    if (play.game.status === Status.Waiting)
      paintBanner(this.display, play.mode.prompt(play.game), bannerTop(play.game), Ink.White)
  }

  override async enter(): Promise<void> {
    this.play.view.prepare()
  }

  override async press(button: Button): Promise<void> {
    const game = this.play.game
    if (button <= Button.Left) {
      const wasWaiting = game.status === Status.Waiting
      this.play.session.input(button)
      if (wasWaiting) this.repaint(0, bannerTop(game), SCREEN_WIDTH_PX, BANNER_HEIGHT_PX)
    } else if (button !== Button.A) this.pause()
  }

  override tick(): void {
    const play = this.play
    const game = play.game
    if (game.status === Status.Waiting) return
    if (play.session.tick()) {
      play.view.update()
      this.tickMs = game.tickMs
      soundAnyMeal(this.stage.jukebox, game)
    }
    if (game.status > Status.Playing) this.stop()
  }

  /** @devsWhenUsed */
  override spoken(): string {
    return `${this.play.mode.name}\n${this.play.mode.prompt(this.play.game)}`
  }

  /** @devsWhenUsed */
  override steerers(): number {
    return 1
  }
}
