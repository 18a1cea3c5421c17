import type { Display } from "../../../hal/display"
import { Glyph } from "../../generated/font"
import { Game, Trait } from "../rules/game"
import type { Setup } from "../rules/setup"
import { ClassicView } from "../views/classic-view"
import type { View } from "../views/view"
import { SoloMode } from "./solo-mode"

/** Its frames are four times as long as a glide's, so the assist has time to look further. */
const ASSIST_ROOM_CELLS = 48

export class ClassicMode extends SoloMode {
  constructor(id: number) {
    super(id, "Classic", Glyph.Classic, "Eat, grow, survive")
    this.hasAutopilot = this.hasAnySize = true
    this.assistRoomCells = ASSIST_ROOM_CELLS
    this.growth = 2
  }

  override emptyGame(setup: Setup): Game {
    return new Game(setup, 1, Trait.None)
  }

  override viewOf(game: Game, display: Display, bestScore: number): View {
    return new ClassicView(game, display, bestScore)
  }
}
