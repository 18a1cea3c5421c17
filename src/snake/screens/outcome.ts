import { Button } from "../../../hal/buttons"
import type { Action } from "../../engine/menu"
import { Scene } from "../../engine/scene"
import { paintBanner } from "../../engine/text"
import { Ink } from "../../generated/inks"
import { Tune } from "../../generated/snake-assets"
import type { Playthrough } from "../playthrough"
import { Cell } from "../rules/field"
import { type Game, Status } from "../rules/game"
import { bannerTop } from "./play"

const BLINK_MS = 160
const BLINKS = 8

/** The moment after a crash or a win: the field as it ended, with what was hit blinking. */
export class OutcomeScene extends Scene {
  private blinks = 0
  private readonly crashed: boolean

  constructor(
    private readonly play: Playthrough,
    private readonly moveOn: Action,
  ) {
    super(play.stage)
    this.tickMs = BLINK_MS
    this.crashed = play.game.status === Status.Over || play.game.status === Status.LifeLost
    this.stage.jukebox.play(this.crashed ? Tune.Death : Tune.Cleared)
  }

  override paint(): void {
    const game = this.play.game
    this.play.view.paint()
    paintBanner(
      this.display,
      describeOutcome(game),
      bannerTop(game),
      this.crashed ? Ink.Red : Ink.Lime,
    )
    this.paintMark()
  }

  override async enter(): Promise<void> {
    const play = this.play
    if (play.game.status >= Status.Over) await play.settle()
    await play.mode.reward(play.game, play.app)
    await play.share()
  }

  /** Directions are ignored: they are most likely a last attempt to steer. */
  override async press(button: Button): Promise<void> {
    if (button === Button.A || button === Button.B) this.moveOn()
  }

  override tick(): void {
    if (this.blinks === BLINKS) this.moveOn()
    else {
      this.blinks++
      this.paintMark()
    }
  }

  private paintMark(): void {
    if (this.crashed)
      this.play.view.markCell(this.play.game.snake.target(), this.blinks & 1 ? Ink.White : Ink.Red)
  }
}

function describeOutcome(game: Game): string {
  if (game.status === Status.Won) return "You win!"
  if (game.status === Status.LevelCleared) return "Level cleared!"
  return game.field.contentOf(game.snake.target()) === Cell.Body ? "Bit yourself" : "Hit the wall"
}
