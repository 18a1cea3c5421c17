import { SCREEN_HEIGHT_PX } from "../../../hal/handheld"
import { type Action, Menu, type MenuItem } from "../../engine/menu"
import { HEADING_HEIGHT_PX, LINE_PITCH_PX, paintHeading } from "../../engine/text"
import type { Playthrough } from "../playthrough"

const TIMER_REFRESH_MS = 100

export class PauseMenu extends Menu {
  constructor(
    private readonly play: Playthrough,
    items: MenuItem[],
    resume: Action,
  ) {
    super(play.stage, "Paused", [], items, resume)
    this.top = SCREEN_HEIGHT_PX - items.length * LINE_PITCH_PX
    this.tickMs = TIMER_REFRESH_MS
    play.countPause()
  }

  override paintBackdrop(): void {
    this.play.view.paint()
    paintHeading(this.display, this.heading, this.top - HEADING_HEIGHT_PX)
  }

  override async enter(): Promise<void> {
    await this.play.share()
  }

  override tick(): void {
    this.play.countPause()
    this.play.view.updateStatus()
  }
}
