import type { Display } from "../../../hal/display"
import { Game, Trait } from "../rules/game"
import { CLASSIC_HEIGHT, CLASSIC_WIDTH, type Setup } from "../rules/setup"
import { ClassicView } from "../views/classic-view"
import type { View } from "../views/view"
import { SoloMode } from "./solo-mode"

/** Its frames are four times as long as a glide's, so the assist has time to look further. */
const ASSIST_ROOM_CELLS = 48

export class ClassicMode extends SoloMode {
  constructor(id: number) {
    super(id, "Classic", "Eat, grow, survive")
    this.hasAutopilot = this.hasAnySize = true
    this.assistRoomCells = ASSIST_ROOM_CELLS
  }

  protected override adjust(setup: Setup): void {
    setup.width = CLASSIC_WIDTH
    setup.height = CLASSIC_HEIGHT
    setup.growth = 2
  }

  override emptyGame(setup: Setup): Game {
    return new Game(setup, 1, Trait.None)
  }

  override viewOf(game: Game, display: Display, bestScore: number): View {
    return new ClassicView(game, display, bestScore)
  }
}
