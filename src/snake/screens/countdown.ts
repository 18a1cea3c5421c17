import { Button } from "../../../hal/buttons"
import type { Action } from "../../engine/menu"
import { Scene } from "../../engine/scene"
import { paintBanner } from "../../engine/text"
import { Ink } from "../../generated/inks"
import { Tune } from "../../generated/snake-assets"
import type { Playthrough } from "../playthrough"
import { bannerTop } from "./play"

const COUNT_MS = 400

/** Gives the player time to find the snake again. */
export class Countdown extends Scene {
  private count = 3

  constructor(
    private readonly play: Playthrough,
    private readonly pause: Action,
    private readonly go: Action,
  ) {
    super(play.stage)
    this.tickMs = COUNT_MS
    this.stage.jukebox.play(Tune.Count)
  }

  override paint(): void {
    this.play.view.paint()
    this.paintCount()
  }

  override async press(button: Button): Promise<void> {
    if (button > Button.A) this.pause()
  }

  override tick(): void {
    this.play.countPause()
    this.play.view.updateStatus()
    if (this.count === 1) this.go()
    else {
      this.count--
      this.paintCount()
      this.stage.jukebox.play(Tune.Count)
    }
  }

  private paintCount(): void {
    paintBanner(this.display, ` ${this.count} `, bannerTop(this.play.game), Ink.Yellow)
  }
}
