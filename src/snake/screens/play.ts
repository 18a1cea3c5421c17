import { Player } from "../../../hal/buttons"
import { SCREEN_WIDTH_PX } from "../../../hal/handheld"
import type { Action } from "../../engine/menu"
import { STRIP_HEIGHT_PX } from "../../engine/text"
import { Ink } from "../../generated/inks"
import type { Playthrough } from "../playthrough"
import type { Direction } from "../rules/field"
import { Status } from "../rules/game"
import { soundAnyMeal } from "./meal-sound"
import { ARROWS, heldDirection, inputFor, SteeringScene } from "./steering"

export class PlayScene extends SteeringScene {
  /** The game itself if no computer steers, which spares each frame a call. */
  private readonly ticker: { tick(): boolean }

  constructor(
    play: Playthrough,
    pause: Action,
    private readonly stop: Action,
  ) {
    super(play, pause)
    this.ticker = play.session.hasComputer() ? play.session : play.game
    this.tickMs = play.game.tickMs
    play.view.showsCoil = play.game.status === Status.Waiting && play.game.snake.length === 1
    play.countPause(true)
  }

  override paint(): void {
    const play = this.play
    play.view.paint()
    if (play.game.status !== Status.Waiting) return
    let text = `${ARROWS.charAt(this.firstMoves[Player.One])} ${play.mode.prompt(play.game)}`
    if (this.steerers() > 1) text += " " + ARROWS.charAt(this.firstMoves[Player.Two])
    play.view.announce(text, Ink.Yellow)
  }

  override async enter(): Promise<void> {
    this.play.view.prepare()
  }

  /** @hot */
  override tick(): void {
    const play = this.play
    const game = play.game
    if (game.status === Status.Waiting) return
    const ticker = this.ticker
    if (ticker !== game && game.setup.pilot) this.honourHeldDirection()
    if (ticker.tick()) {
      play.view.update()
      this.tickMs = game.tickMs
      soundAnyMeal(this.stage.jukebox, game, play.view.bestScore)
    }
    if (game.status > Status.Playing) this.stop()
  }

  /** @devsWhenUsed */
  override spoken(): string {
    const play = this.play
    return `${play.mode.name}\n${this.isLive() ? play.mode.standing(play.game) : play.mode.spokenPrompt(play.game)}`
  }

  override isLive(): boolean {
    return this.play.game.status === Status.Playing
  }

  protected override steer(direction: Direction, player: Player): void {
    const view = this.play.view
    if (this.isLive()) return this.play.session.input(inputFor(direction, player))
    const stripTop = view.stripTop()
    this.choose(direction, player)
    // The game starts once every player has chosen a move.
    if (this.firstMoves[Player.One] && this.firstMoves[this.steerers()]) {
      this.makeFirstMoves()
      view.forgetCoil()
    }
    this.repaint(0, stripTop, SCREEN_WIDTH_PX, STRIP_HEIGHT_PX)
  }

  /** The assist steers only when the player's hand is off the pad. */
  private honourHeldDirection(): void {
    const game = this.play.game
    const held =
      game.phase === game.ticksPerMove && !game.steered && heldDirection(this.stage.buttons)
    if (held) this.play.session.input(held)
  }
}
