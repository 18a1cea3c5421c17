import { SCREEN_WIDTH_PX } from "../../../hal/handheld"
import type { Share } from "../../../hal/link"
import { paintCard } from "../../engine/card"
import { type Action, Menu, type MenuItem } from "../../engine/menu"
import { PAUSE_PANEL, PausePanel } from "../../generated/snake-cards"
import type { Playthrough } from "../playthrough"

const TIMER_REFRESH_MS = 100
// Where the panel's card leaves room for the rows.
const TOP_PX = 26
const LEFT_PX = 2
const WIDTH_PX = 36

/** Takes the half of the screen that the snake's head is not in. */
export class PauseMenu extends Menu {
  constructor(
    private readonly play: Playthrough,
    items: MenuItem[],
    resume: Action,
  ) {
    super(play.stage, "Paused", [], items, resume)
    this.top = TOP_PX
    this.left =
      play.view.leftOf(play.game.snake.head) < SCREEN_WIDTH_PX / 2
        ? SCREEN_WIDTH_PX - LEFT_PX - WIDTH_PX
        : LEFT_PX
    this.right = this.left + WIDTH_PX
    this.tickMs = TIMER_REFRESH_MS
    play.countPause()
  }

  override paintBackdrop(): void {
    this.play.view.paint()
    paintCard(this.display, PAUSE_PANEL, this.left === LEFT_PX ? PausePanel.Left : PausePanel.Right)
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
