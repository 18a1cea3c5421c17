import { Button } from "../../../hal/buttons"
import type { Action } from "../../engine/menu"
import { Scene } from "../../engine/scene"
import type { Stage } from "../../engine/stage"
import { type Game, Status } from "../rules/game"
import type { View } from "../views/view"
import { soundAnyMeal } from "./meal-sound"

const LINGER_MS = 1000

/** A game that the player only watches. Any press leaves it, and it sets no score. */
export class SpectatorScene extends Scene {
  audible = true

  constructor(
    stage: Stage,
    readonly game: Game,
    readonly view: View,
    readonly leave: Action,
  ) {
    super(stage)
    this.tickMs = game.tickMs
  }

  override paint(): void {
    this.view.paint()
  }

  override async enter(): Promise<void> {
    this.view.prepare()
  }

  override async press(button: Button): Promise<void> {
    if (button !== Button.Pause) this.leave()
  }

  /** Follows a tick of the game, and lingers if that tick stopped it. */
  protected showTick(advanced: boolean): void {
    const game = this.game
    if (advanced) this.view.update()
    else this.view.updateStatus()
    if (advanced && this.audible) soundAnyMeal(this.stage.jukebox, game)
    this.tickMs = game.status === Status.Playing ? game.tickMs : LINGER_MS
  }
}
