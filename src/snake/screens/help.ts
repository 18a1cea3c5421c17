import { Button } from "../../../hal/buttons"
import { paintCard } from "../../engine/card"
import { Scene, standStill } from "../../engine/scene"
import { HELP_PAGES, HelpPages } from "../../generated/snake-cards"
import type { SnakeApp } from "../snake-app"

/** Left and Up turn back, B leaves, and any other button reads on. */
export class HelpScene extends Scene {
  private page: HelpPages = HelpPages.Controls

  constructor(private readonly app: SnakeApp) {
    super(app.stage)
    this.suspend = standStill
  }

  override paint(): void {
    paintCard(this.display, HELP_PAGES, this.page)
  }

  override async press(button: Button): Promise<void> {
    if (button === Button.Left || button === Button.Up) this.page = this.page >> 1 || this.page
    else this.page <<= 1
    if (button === Button.B || this.page > HelpPages.Medals) this.app.showMenu()
    else this.stage.show(this)
  }

  /** @devsWhenUsed */
  override spoken(): string {
    const pages = [
      "Steer with the pad, choose with A, and pause with B. Eat to grow, and do not crash.",
      "A bonus counts down. An apple that blinks is spoiling. A portal leads out of its twin. In a duel, the longer snake wins.",
      "A maze gives gold for near the shortest routes, silver for half as long again, and bronze for clearing it.",
    ]
    return "How to play\n" + pages[this.page >> 1]
  }
}
