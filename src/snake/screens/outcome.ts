import { Button } from "../../../hal/buttons"
import { reportFailure } from "../../engine/record-notices"
import { Scene } from "../../engine/scene"
import { paintBanner } from "../../engine/text"
import { Ink } from "../../generated/art"
import { Tune } from "../../generated/tunes"
import { Cell, CONTENT } from "../rules/field"
import { type Game, Input, Status } from "../rules/game"
import type { MazeGame } from "../rules/maze"
import { Mode } from "../rules/rules"
import { Medal } from "../saves/progress"
import { bannerTop, PlayScene } from "./play"
import { ResultsMenu } from "./results"
import type { Round } from "./round"

const BLINK_MS = 160
const BLINKS = 8

/** The moment after a crash or a win: the field as it ended, with what was hit blinking. */
export class OutcomeScene extends Scene {
  private blinks = 0
  private readonly crashed: boolean

  constructor(private readonly round: Round) {
    super(round.app.stage)
    this.tickMs = BLINK_MS
    this.crashed = round.game.status === Status.Over || round.game.status === Status.LifeLost
    this.stage.jukebox.play(this.crashed ? Tune.Death : Tune.Cleared)
  }

  override paint(): void {
    const game = this.round.game
    this.round.view.paint()
    paintBanner(
      this.display,
      describeOutcome(game),
      bannerTop(game),
      this.crashed ? Ink.Red : Ink.Lime,
    )
    this.paintMark()
  }

  override async enter(): Promise<void> {
    const round = this.round
    const game = round.game
    if (game.status >= Status.Over) await round.settle()
    const progress = round.app.profile.progress
    const level = (game as MazeGame).level
    if (game.rules.mode === Mode.Maze && !this.crashed)
      await this.stage.vault.save(
        progress,
        progress.withMedal(round.app.mazes, level, Medal.Bronze),
      )
    await round.share()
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
      this.round.view.markCell(this.round.game.target(), this.blinks & 1 ? Ink.White : Ink.Red)
  }

  private moveOn(): void {
    const round = this.round
    if (round.game.status >= Status.Over) {
      if (round.place === 0) this.stage.jukebox.play(Tune.Record)
      reportFailure(this.stage, (): void => round.app.stage.show(new ResultsMenu(round)))
    } else {
      round.session.input(Input.Proceed)
      this.stage.show(new PlayScene(round))
    }
  }
}

function describeOutcome(game: Game): string {
  if (game.status === Status.Won) return "You win!"
  if (game.status === Status.LevelCleared) return "Level cleared!"
  return (game.field.cells[game.target()] & CONTENT) === Cell.Body ? "Bit yourself" : "Hit the wall"
}
