import type { Display } from "../../../hal/display"
import { Game } from "../rules/game"
import { CLASSIC_HEIGHT, CLASSIC_WIDTH, type Settings } from "../rules/settings"
import { ClassicView } from "../views/classic-view"
import type { View } from "../views/view"
import { SoloMode } from "./solo-mode"

export class ClassicMode extends SoloMode {
  constructor(id: number) {
    super(id, "Classic", "Eat, grow, survive")
    this.hasAutopilot = true
  }

  protected override adjust(settings: Settings): void {
    settings.width = CLASSIC_WIDTH
    settings.height = CLASSIC_HEIGHT
    settings.growth = 2
  }

  override emptyGame(settings: Settings): Game {
    return new Game(settings, 1)
  }

  override viewOf(game: Game, display: Display, bestScore: number): View {
    return new ClassicView(game, display, bestScore)
  }
}
