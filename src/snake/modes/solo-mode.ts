import { ALL_VARIANTS } from "../../engine/card"
import { playCard } from "../../engine/card-scene"
import type { Action } from "../../engine/menu"
import { BOARD_FILLED, NEW_RECORD } from "../../generated/snake-cards"
import { Assist } from "../pilots/assist"
import { Autopilot } from "../pilots/autopilot"
import type { Pilot } from "../pilots/pilot"
import { Cell } from "../rules/field"
import { type Game, Status } from "../rules/game"
import { PilotKind } from "../rules/setup"
import { newScoreTable } from "../saves/score-table"
import { TopFive } from "../scoreboards/top-five"
import { type Recorder, Session } from "../session"
import { GameMode, type ModeHost } from "./game-mode"

/** A mode with one snake, played for points. The assist or the autopilot may steer it. */
export abstract class SoloMode<Played extends Game = Game> extends GameMode<Played> {
  /** Whether the assist must find its way round walls. */
  hasWalls?: boolean
  /** How much room the assist has time to count, if not the usual. */
  assistRoomCells?: number

  constructor(id: number, name: string, icon: string, help: string) {
    super(id, name, icon, help, new TopFive("top" + name, name + " scores", 1, newScoreTable))
  }

  pilotOf(game: Played): Pilot | undefined {
    const kind = game.setup.pilot
    if (kind === PilotKind.Autopilot) return new Autopilot(game)
    return kind ? new Assist(game, this.hasWalls, this.assistRoomCells) : undefined
  }

  override sessionOf(game: Played, recorder: Recorder | undefined): Session {
    return new Session(game, this.pilotOf(game), recorder)
  }

  override outcome(game: Played): string {
    if (game.status === Status.Won) return "Board filled!"
    return game.field.contentOf(game.snake.target()) === Cell.Body ? "Bit yourself" : "Hit the wall"
  }

  /** @devsWhenUsed */
  override debrief(game: Played, host: ModeHost, next: Action, place: number): void {
    this.celebrate(game, host, next, place)
  }

  /** @devsWhenUsed */
  protected celebrate(game: Played, host: ModeHost, next: Action, place: number): void {
    const isWon = game.status === Status.Won
    const values = [isWon ? "PERFECT!" : "RECORD!", `${game.score}`, this.name]
    if (place && !isWon) next()
    else playCard(host.stage, isWon ? BOARD_FILLED : NEW_RECORD, ALL_VARIANTS, values, next)
  }

  override verdict(game: Played, place: number): string[] {
    return [
      game.status === Status.Won ? "You win!" : place ? "Game over" : "New record!",
      `Score ${game.score}  Best ${this.scoreboard.best()}`,
    ]
  }

  override summary(game: Played): string {
    return `${this.name}: ${game.score} pts`
  }
}
