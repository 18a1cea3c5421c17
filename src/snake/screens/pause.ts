import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../../hal/handheld"
import type { Share } from "../../../hal/link"
import { type Action, Menu, type MenuItem } from "../../engine/menu"
import { HEADING_HEIGHT_PX, LINE_PITCH_PX, MARGIN_PX } from "../../engine/text"
import { Ink } from "../../generated/inks"
import type { Playthrough } from "../playthrough"

const TIMER_REFRESH_MS = 100
const WIDTH_PX = SCREEN_WIDTH_PX / 2

/** Takes the half of the screen that the snake's head is not in. */
export class PauseMenu extends Menu {
  constructor(
    private readonly play: Playthrough,
    items: MenuItem[],
    resume: Action,
  ) {
    super(play.stage, "Paused", [], items, resume)
    this.top = SCREEN_HEIGHT_PX - items.length * LINE_PITCH_PX
    this.left = play.view.leftOf(play.game.snake.head) < WIDTH_PX ? WIDTH_PX : 0
    this.right = this.left + WIDTH_PX
    this.tickMs = TIMER_REFRESH_MS
    play.countPause()
  }

  override paintBackdrop(): void {
    const top = this.top - HEADING_HEIGHT_PX
    this.play.view.paint()
    this.display.fillRect(this.left, top, WIDTH_PX, HEADING_HEIGHT_PX, Ink.Gold)
    this.display.text(this.heading, this.left + MARGIN_PX, top + 2, Ink.Night)
  }

  /** @devsWhenUsed */
  async offerRecording(share: Share): Promise<void> {
    await this.play.shareRecording(share)
  }

  override tick(): void {
    this.play.countPause()
    this.play.view.updateStatus()
  }
}
