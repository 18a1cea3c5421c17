import type { Display } from "../../../hal/display"
import { Ink } from "../../generated/inks"
import { Sprite } from "../../generated/snake-assets"
import { ArcadeGame } from "../rules/arcade"
import { GLIDE_TICKS, Trait } from "../rules/game"
import type { Setup } from "../rules/setup"
import { Gauge, STATUS_TOP_PX, StatusLine } from "../views/status-line"
import { TiledView } from "../views/tiled-view"
import type { View } from "../views/view"
import { SoloMode } from "./solo-mode"

const DEMO_SPEED = 6

export class ArcadeMode extends SoloMode<ArcadeGame> {
  constructor(id: number) {
    super(id, "Arcade", "Race for the bonus")
    this.hasAutopilot = true
    this.demoSpeed = DEMO_SPEED
  }

  override emptyGame(setup: Setup): ArcadeGame {
    return new ArcadeGame(setup, GLIDE_TICKS, Trait.FoodAges | Trait.MarksMeals)
  }

  override viewOf(game: ArcadeGame, display: Display, bestScore: number): View {
    return new TiledView(game, display, new ArcadeStatus(game, display, bestScore))
  }
}

/** What the bonus is worth, and the best score. */
class ArcadeStatus extends StatusLine<ArcadeGame> {
  protected override paintFixtures(): void {
    this.display.sprite(Sprite.Crown, 60, STATUS_TOP_PX)
  }

  protected override updateGauges(): void {
    this.showCounter(this.game.bonusPoints(), Sprite.Bonus, Ink.Sky)
    this.showNumber(Gauge.Right, this.bestScore, 3, Ink.Yellow)
  }
}
