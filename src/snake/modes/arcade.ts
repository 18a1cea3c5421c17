import type { Display } from "../../../hal/display"
import { Glyph } from "../../generated/font"
import { Ink } from "../../generated/inks"
import { Sprite } from "../../generated/snake-assets"
import { ARCADE_GROUND } from "../../generated/snake-cards"
import { ArcadeGame } from "../rules/arcade"
import { GLIDE_TICKS, Trait } from "../rules/game"
import type { Setup } from "../rules/setup"
import { lookOf } from "../views/scenery"
import { Gauge, StatusLine } from "../views/status-line"
import { TiledView } from "../views/tiled-view"
import { isMealsFirstFrame, type View } from "../views/view"
import { SoloMode } from "./solo-mode"

const DEMO_SPEED = 6

export class ArcadeMode extends SoloMode<ArcadeGame> {
  constructor(id: number) {
    super(id, "Arcade", Glyph.Arcade, "Race for the bonus")
    this.hasAutopilot = true
    this.demoSpeed = DEMO_SPEED
  }

  override emptyGame(setup: Setup): ArcadeGame {
    return new ArcadeGame(setup, GLIDE_TICKS, Trait.FoodAges | Trait.MarksMeals)
  }

  override viewOf(game: ArcadeGame, display: Display, bestScore: number): View {
    return new TiledView(
      game,
      display,
      new ArcadeStatus(game, display, bestScore),
      lookOf(ARCADE_GROUND, game.field, Sprite.Tuft),
    )
  }
}

/** What the bonus is worth, and the best score. */
class ArcadeStatus extends StatusLine<ArcadeGame> {
  /** @hot */
  protected override updateGauges(): void {
    const game = this.game
    const banked = isMealsFirstFrame(game) ? game.score - game.mealPoints : game.score
    this.showCounter(game.bonusPoints(), Sprite.Bonus, Ink.Sky)
    this.showNumber(Gauge.Right, banked > this.bestScore ? banked : this.bestScore, 3, Ink.Yellow)
  }
}
