import { type Action, interrupt } from "../../engine/menu"
import { Scene } from "../../engine/scene"
import type { Stage } from "../../engine/stage"
import { Ink } from "../../generated/inks"
import type { GameMode } from "../modes/game-mode"
import { type Game, Status } from "../rules/game"
import type { View } from "../views/view"
import { soundAnyMeal } from "./meal-sound"

const LINGER_MS = 2000

/** A game that the player only watches. Any press leaves it, and it sets no score. */
export class SpectatorScene extends Scene {
  readonly view: View
  /** Nobody chose to see it, so it makes no sound. */
  isDemo?: boolean

  constructor(
    stage: Stage,
    private readonly mode: GameMode,
    readonly game: Game,
    label: string,
    readonly leave: Action,
  ) {
    super(stage)
    this.tickMs = game.tickMs
    this.view = mode.viewOf(game, stage.display, mode.scoreboard.best())
    this.view.label = label
  }

  override paint(): void {
    this.view.paint()
    this.paintAnyOutcome()
  }

  override async enter(): Promise<void> {
    this.view.prepare()
  }

  override async press(): Promise<void> {
    this.leave()
  }

  override suspend(): void {
    if (!this.isDemo) interrupt(this.stage, "Paused", [])
  }

  override isLive(): boolean {
    return true
  }

  /** @devsWhenUsed */
  override spoken(): string {
    const mode = this.mode
    const game = this.game
    const news = game.status > Status.Playing ? mode.outcome(game) : mode.standing(game)
    return `${mode.name}: ${this.view.label}\nAny press leaves\n${news}`
  }

  /** Follows a tick of the game, and lingers if that tick stopped it. */
  protected showTick(advanced: boolean): void {
    const game = this.game
    if (advanced) this.view.update()
    // A pause may have moved a timer on in mid-glide.
    if (!advanced || this.mode.timesPauses) this.view.updateStatus()
    this.paintAnyOutcome()
    if (advanced && !this.isDemo) soundAnyMeal(this.stage.jukebox, game, 0)
    this.tickMs = game.status === Status.Playing ? game.tickMs : LINGER_MS
  }

  private paintAnyOutcome(): void {
    if (this.game.status <= Status.Playing) return
    this.view.announce(this.mode.outcome(this.game), Ink.Yellow)
    this.view.markCrash(false)
  }
}
