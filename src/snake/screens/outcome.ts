import { Button } from "../../../hal/buttons"
import type { Share } from "../../../hal/link"
import type { Action } from "../../engine/menu"
import { Scene, standStill } from "../../engine/scene"
import { Ink } from "../../generated/inks"
import { Tune } from "../../generated/snake-assets"
import type { Playthrough } from "../playthrough"
import { Status } from "../rules/game"

const BLINK_MS = 160
const BLINKS = 8

/** The moment after a crash or a win: the field as it ended, with what was hit blinking. */
export class OutcomeScene extends Scene {
  private blinks = 0
  private ink: Ink = Ink.Lime

  constructor(
    private readonly play: Playthrough,
    private readonly moveOn: Action,
  ) {
    super(play.stage)
    this.suspend = standStill
    this.tickMs = BLINK_MS
    this.background = play.session.background
    const status = play.game.status
    let tune = Tune.Cleared
    // Between two players, no result is a bad one.
    if (play.session.steerers > 1) this.ink = Ink.White
    else if (status === Status.Over) {
      tune = Tune.Death
      this.ink = Ink.Red
    } else if (status === Status.Setback) {
      tune = Tune.Ouch
      this.ink = Ink.Yellow
    }
    this.stage.jukebox.play(tune)
  }

  override paint(): void {
    const play = this.play
    play.view.paint()
    play.view.announce(play.mode.outcome(play.game), this.ink)
    this.paintMark()
  }

  override async enter(): Promise<void> {
    const play = this.play
    if (play.mode.reward) await play.mode.reward(play.game, play.app)
    if (play.game.status >= Status.Over) await play.end()
    // A second player may have been steering with A and B.
    if (play.session.steerers > 1) play.stage.ignoreDoubleTap()
  }

  /** Directions are ignored: they are most likely a last attempt to steer. */
  override async press(button: Button): Promise<void> {
    if (button >= Button.A) this.moveOn()
  }

  override tick(): void {
    if (this.blinks === BLINKS) this.moveOn()
    else {
      this.blinks++
      this.paintMark()
    }
  }

  /** @devsWhenUsed */
  override spoken(): string {
    return this.play.mode.outcome(this.play.game)
  }

  /** @devsWhenUsed */
  async offerRecording(share: Share): Promise<void> {
    await this.play.shareRecording(share)
  }

  private paintMark(): void {
    this.play.view.markCrash(!!(this.blinks & 1))
  }
}
