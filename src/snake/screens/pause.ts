import { Button } from "../../../hal/buttons"
import { SCREEN_HEIGHT_PX } from "../../../hal/handheld"
import { Menu, type MenuItem } from "../../engine/menu"
import { saveAndQuit } from "../../engine/record-notices"
import { Scene } from "../../engine/scene"
import { HEADING_HEIGHT_PX, LINE_PITCH_PX, paintBanner, paintHeading } from "../../engine/text"
import { Ink } from "../../generated/art"
import { Tune } from "../../generated/tunes"
import { bannerTop, playAgain, PlayScene, resumePlay } from "./play"
import type { Round } from "./round"

const TIMER_REFRESH_MS = 100
const COUNT_MS = 400

export class PauseMenu extends Menu {
  constructor(private readonly round: Round) {
    super(round.app.stage, "Paused", [], pauseItems(round), (): void => resumePlay(round))
    this.top = SCREEN_HEIGHT_PX - this.items.length * LINE_PITCH_PX
    this.tickMs = TIMER_REFRESH_MS
    round.countPause()
  }

  override paintBackdrop(): void {
    this.round.view.paint()
    paintHeading(this.display, this.heading, this.top - HEADING_HEIGHT_PX)
  }

  override async enter(): Promise<void> {
    await this.round.share()
  }

  override tick(): void {
    this.round.countPause()
    this.round.view.updateStatus()
  }
}

function pauseItems(round: Round): MenuItem[] {
  const app = round.app
  const restart = async (): Promise<void> => {
    await round.settle()
    playAgain(app, round.game)
  }
  const replacesAnother = !round.savedAs && app.profile.savedGame.data.length > 0
  const abandon = async (): Promise<void> => await round.settle()
  const save = async (): Promise<boolean> => {
    await app.profile.saveOptions()
    return await app.profile.suspend(round.game)
  }
  return [
    { label: "Resume", choose: (): void => resumePlay(round) },
    { label: "Restart", choose: restart },
    {
      label: "Save and quit",
      choose: (): void => saveAndQuit(app.stage, replacesAnother, save, app.showMenu, abandon),
    },
  ]
}

/** Gives the player time to find the snake again. */
export class Countdown extends Scene {
  private count = 3

  constructor(private readonly round: Round) {
    super(round.app.stage)
    this.tickMs = COUNT_MS
    this.stage.jukebox.play(Tune.Count)
  }

  override paint(): void {
    this.round.view.paint()
    this.paintCount()
  }

  override async press(button: Button): Promise<void> {
    if (button > Button.A) this.stage.show(new PauseMenu(this.round))
  }

  override tick(): void {
    this.round.countPause()
    this.round.view.updateStatus()
    if (this.count === 1) this.stage.show(new PlayScene(this.round))
    else {
      this.count--
      this.paintCount()
      this.stage.jukebox.play(Tune.Count)
    }
  }

  private paintCount(): void {
    paintBanner(this.display, ` ${this.count} `, bannerTop(this.round.game), Ink.Yellow)
  }
}
