import { Button } from "../../../hal/buttons"
import type { Action } from "../../engine/menu"
import { Scene } from "../../engine/scene"
import { paintStrip } from "../../engine/text"
import { Glyph } from "../../generated/font"
import { Ink } from "../../generated/inks"
import { Tune } from "../../generated/snake-assets"
import type { Playthrough } from "../playthrough"
import { Input } from "../rules/game"
import { heldDirection } from "./play"

const COUNT_MS = 400
/** By Direction. */
const ARROWS = ` ${Glyph.Up}${Glyph.Right}${Glyph.Down}${Glyph.Left}`

/** Gives the player time to find the snake again, and to choose its first move. */
export class Countdown extends Scene {
  private count = 3
  private chosen = 0

  constructor(
    private readonly play: Playthrough,
    private readonly pause: Action,
    private readonly go: Action,
  ) {
    super(play.stage)
    this.tickMs = COUNT_MS
    this.background = play.session.background
    this.stage.jukebox.play(Tune.Count)
    this.choose(heldDirection(this.stage.buttons))
  }

  override paint(): void {
    this.play.view.paint()
    this.paintCount()
  }

  override async enter(): Promise<void> {
    this.play.view.prepare()
  }

  override async press(button: Button): Promise<void> {
    if (button > Button.A) this.pause()
    else if (button < Button.A) {
      this.choose(button)
      this.paintCount()
    }
  }

  override tick(): void {
    this.play.countPause()
    if (this.count === 1) this.setOff()
    else {
      this.count--
      this.paintCount()
      this.stage.jukebox.play(Tune.Count)
    }
  }

  /** @devsWhenUsed */
  override spoken(): string {
    return "Get ready"
  }

  /** @devsWhenUsed */
  override steerers(): number {
    return this.play.session.steerers
  }

  private choose(direction: number): void {
    if (direction && this.play.game.snake.isSafeToward(direction)) this.chosen = direction
  }

  private setOff(): void {
    const play = this.play
    if (this.chosen && play.game.snake.turns) play.session.input(Input.ForgetTurns)
    if (this.chosen) play.session.input(this.chosen)
    this.go()
  }

  private paintCount(): void {
    const arrow = ARROWS.charAt(this.chosen || this.play.game.snake.nextDirection())
    paintStrip(
      this.display,
      `${arrow}  ${this.count}  ${arrow}`,
      this.play.view.stripTop(),
      Ink.Yellow,
    )
  }
}
