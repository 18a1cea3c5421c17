import { Button } from "../../../hal/buttons"
import type { Action } from "../../engine/menu"
import { Scene } from "../../engine/scene"
import type { Stage } from "../../engine/stage"
import { type Game, Status } from "../rules/game"
import { newGame } from "../rules/games"
import type { Rules } from "../rules/rules"
import { Session } from "../session"
import { type View, viewOf } from "../views/view"
import { MEAL_TUNES } from "./round"
import type { SnakeApp } from "./snake-app"

const LINGER_MS = 1000

/** A game that the player only watches. Any press leaves it, and it sets no score. */
export class SpectatorScene extends Scene {
  readonly view: View
  audible = true

  constructor(
    stage: Stage,
    readonly game: Game,
    bestScore: number,
    readonly leave: Action,
  ) {
    super(stage)
    this.view = viewOf(game, stage.display, bestScore)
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
    if (advanced && game.eaten && game.phase === 1 && this.audible)
      this.stage.jukebox.play(MEAL_TUNES[game.eaten])
    this.tickMs = game.status === Status.Playing ? game.tickMs : LINGER_MS
  }
}

export class AutopilotScene extends SpectatorScene {
  private readonly session: Session

  constructor(app: SnakeApp, rules: Rules, leave: Action) {
    super(app.stage, newGame(rules, app.mazes), app.profile.bestScore(rules.mode), leave)
    this.session = new Session(this.game, undefined)
    this.session.consultPilot()
  }

  override tick(): void {
    if (this.game.status === Status.Playing) this.showTick(this.session.tick())
    else this.leave()
  }
}
