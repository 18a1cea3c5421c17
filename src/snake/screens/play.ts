import { Button, type Buttons } from "../../../hal/buttons"
import { SCREEN_WIDTH_PX } from "../../../hal/handheld"
import type { Action } from "../../engine/menu"
import { Scene } from "../../engine/scene"
import { paintStrip, STRIP_HEIGHT_PX } from "../../engine/text"
import { Glyph } from "../../generated/font"
import { Ink } from "../../generated/inks"
import type { Playthrough } from "../playthrough"
import { Status } from "../rules/game"
import { soundAnyMeal } from "./meal-sound"

export class PlayScene extends Scene {
  constructor(
    private readonly play: Playthrough,
    private readonly pause: Action,
    private readonly stop: Action,
  ) {
    super(play.stage)
    this.tickMs = play.game.tickMs
    this.background = play.session.background
    play.view.showsCoil = play.game.status === Status.Waiting && play.game.snake.length === 1
    play.endPause()
  }

  override paint(): void {
    const play = this.play
    play.view.paint()
    if (play.game.status === Status.Waiting)
      paintStrip(
        this.display,
        `${Glyph.Pad} ${play.mode.prompt(play.game)}`,
        play.view.stripTop(),
        Ink.Yellow,
      )
  }

  override async enter(): Promise<void> {
    this.play.view.prepare()
  }

  override async press(button: Button): Promise<void> {
    if (button > Button.A) this.pause()
    else if (button === Button.A) return
    else if (this.play.game.status === Status.Waiting) this.start(button)
    else this.play.session.input(button)
  }

  /** @hot */
  override tick(): void {
    const play = this.play
    const game = play.game
    if (game.status === Status.Waiting) return
    if (game.setup.pilot) this.honourHeldDirection()
    if (play.session.tick()) {
      play.view.update()
      this.tickMs = game.tickMs
      soundAnyMeal(this.stage.jukebox, game, play.view.bestScore)
    }
    if (game.status > Status.Playing) this.stop()
  }

  /** @devsWhenUsed */
  override spoken(): string {
    const play = this.play
    return `${play.mode.name}\n${this.isLive() ? `Score ${play.game.score}` : play.mode.prompt(play.game)}`
  }

  override isLive(): boolean {
    return this.play.game.status === Status.Playing
  }

  override steerers(): number {
    return this.play.session.steerers
  }

  /** A first press into anything deadly is a slip, and is ignored. */
  private start(direction: number): void {
    const play = this.play
    if (!play.game.snake.isSafeToward(direction)) return
    play.session.input(direction)
    play.view.forgetCoil()
    this.repaint(0, play.view.stripTop(), SCREEN_WIDTH_PX, STRIP_HEIGHT_PX)
  }

  /** The assist steers only when the player's hand is off the pad. */
  private honourHeldDirection(): void {
    const game = this.play.game
    const held =
      game.phase === game.ticksPerMove && !game.steered && heldDirection(this.stage.buttons)
    if (held) this.play.session.input(held)
  }
}

/** The latest direction that is still down, or None. */
export function heldDirection(buttons: Buttons): number {
  if (buttons.held && buttons.held <= Button.Left) return buttons.held
  let direction = Button.Left
  while (direction && !(buttons.downMask & (1 << direction))) direction--
  return direction
}
