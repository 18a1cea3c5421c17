import { Button } from "../../../hal/buttons"
import { SCREEN_WIDTH_PX } from "../../../hal/handheld"
import { showBusy } from "../../engine/busy"
import { showNotice } from "../../engine/menu"
import { Scene } from "../../engine/scene"
import { BANNER_HEIGHT_PX, paintBanner } from "../../engine/text"
import { Ink } from "../../generated/art"
import { ROW_SHIFT } from "../rules/field"
import { type Game, Status } from "../rules/game"
import { newGame, saveGame } from "../rules/games"
import type { MazeGame } from "../rules/maze"
import { Mode, PilotKind } from "../rules/rules"
import type { Session } from "../session"
import type { View } from "../views/view"
import { OutcomeScene } from "./outcome"
import { Countdown, PauseMenu } from "./pause"
import { MEAL_TUNES, Round } from "./round"
import { chosenRules, type SnakeApp } from "./snake-app"

export function startGame(app: SnakeApp, mode: Mode, firstLevel: number): void {
  const rules = chosenRules(
    app,
    mode,
    app.profile.options.assist ? PilotKind.Assist : PilotKind.None,
  )
  rules.firstLevel = firstLevel
  app.stage.showFresh(
    (): Scene => new PlayScene(new Round(app, newGame(rules, app.mazes), undefined)),
  )
}

/** A new game of the same mode; in Maze, from the level that this one reached. */
export function playAgain(app: SnakeApp, game: Game): void {
  const mode = game.rules.mode
  const level =
    mode !== Mode.Maze
      ? 0
      : game.status === Status.Won
        ? game.rules.firstLevel
        : (game as MazeGame).level
  startGame(app, mode, level)
}

export function continueGame(app: SnakeApp): void {
  showBusy(app.stage, "Loading...", async (): Promise<void> => {
    const game = app.profile.savedGame.resume()
    if (!game.isOrphan) resumePlay(new Round(app, game, saveGame(game)))
    else
      showNotice(
        app.stage,
        "Level missing",
        ["It is not on this", "console. The save", "is kept for it."],
        app.showMenu,
      )
  })
}

export function resumePlay(round: Round): void {
  round.app.stage.show(
    round.game.status === Status.Waiting ? new PlayScene(round) : new Countdown(round),
  )
}

/** Where a banner is out of the way of the snake's head. */
export function bannerTop(game: Game): number {
  return game.body.head >> ROW_SHIFT > 0.6 * game.field.height ? 12 : 48
}

export class PlayScene extends Scene {
  private readonly game: Game
  private readonly view: View
  /** With no pilot to consult, the session has nothing to add to a tick. */
  private readonly ticker: Game | Session

  constructor(private readonly round: Round) {
    super(round.app.stage)
    this.game = round.game
    this.view = round.view
    this.ticker = round.game.rules.pilot ? round.session : round.game
    this.tickMs = round.game.tickMs
    round.endPause()
  }

  override paint(): void {
    const game = this.game
    this.view.paint()
    if (game.status !== Status.Waiting) return
    const level = (game as MazeGame).level
    const hint =
      game.rules.mode === Mode.Maze
        ? `${level + 1}. ${this.round.app.mazes.name(level)}`
        : "Steer to start"
    paintBanner(this.display, hint, bannerTop(game), Ink.White)
  }

  override async enter(): Promise<void> {
    this.view.prepare()
  }

  override async press(button: Button): Promise<void> {
    const game = this.game
    if (button <= Button.Left) {
      const wasWaiting = game.status === Status.Waiting
      this.round.session.input(button)
      if (wasWaiting) this.repaint(0, bannerTop(game), SCREEN_WIDTH_PX, BANNER_HEIGHT_PX)
    } else if (button !== Button.A) this.stage.show(new PauseMenu(this.round))
  }

  override tick(): void {
    const game = this.game
    if (game.status === Status.Waiting) return
    if (this.ticker.tick()) {
      this.view.update()
      this.tickMs = game.tickMs
      if (game.eaten && game.phase === 1) this.stage.jukebox.play(MEAL_TUNES[game.eaten])
    }
    if (game.status > Status.Playing) this.stage.show(new OutcomeScene(this.round))
  }
}
