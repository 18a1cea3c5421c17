import type { Display } from "../../../hal/display"
import { Glyph } from "../../generated/font"
import { Ink } from "../../generated/inks"
import { Sprite } from "../../generated/snake-assets"
import { ORCHARD_GROUND } from "../../generated/snake-cards"
import { GLIDE_TICKS, Trait } from "../rules/game"
import { OrchardGame } from "../rules/orchard"
import type { Setup } from "../rules/setup"
import { lookOf } from "../views/scenery"
import { Gauge, StatusLine } from "../views/status-line"
import { TiledView } from "../views/tiled-view"
import type { View } from "../views/view"
import { SoloMode } from "./solo-mode"

const MAX_SHOWN_SECONDS = 99 * 60 + 59

export class OrchardMode extends SoloMode<OrchardGame> {
  constructor(id: number) {
    super(id, "Orchard", Glyph.Orchard, "Apples spoil: hurry")
    this.timesPauses = true
  }

  override emptyGame(setup: Setup): OrchardGame {
    return new OrchardGame(setup, GLIDE_TICKS, Trait.FoodAges | Trait.MarksMeals)
  }

  override viewOf(game: OrchardGame, display: Display, bestScore: number): View {
    return new TiledView(
      game,
      display,
      new OrchardStatus(game, display, bestScore),
      lookOf(ORCHARD_GROUND, game.field, Sprite.OrchardTuft),
    )
  }
}

/** The speed, and the timer. */
class OrchardStatus extends StatusLine<OrchardGame> {
  protected override updateGauges(): void {
    this.showCounter(this.game.speed(), Sprite.Bolt, Ink.Yellow)
    const elapsedMs = this.game.elapsedMs
    this.dueMs = elapsedMs + 1000 - (elapsedMs % 1000)
    const seconds = Math.min(this.game.seconds(), MAX_SHOWN_SECONDS)
    this.showNumber(Gauge.Minutes, (seconds / 60) | 0, 2, Ink.Mist)
    this.showNumber(Gauge.Right, seconds % 60, 2, Ink.Mist)
  }
}
