import { Assist } from "../pilots/assist"
import { Autopilot } from "../pilots/autopilot"
import type { Pilot } from "../pilots/pilot"
import { Cell } from "../rules/field"
import { type Game, Status } from "../rules/game"
import { PilotKind } from "../rules/setup"
import { newScoreTable } from "../saves/score-table"
import { TopFive } from "../scoreboards/top-five"
import { type Recorder, Session } from "../session"
import { GameMode } from "./game-mode"

/** A mode with one snake, played for points. The assist or the autopilot may steer it. */
export abstract class SoloMode<Played extends Game = Game> extends GameMode<Played> {
  /** Whether the assist must find its way round walls. */
  hasWalls?: boolean
  /** How much room the assist has time to count, if not the usual. */
  assistRoomCells?: number

  constructor(id: number, name: string, help: string) {
    super(id, name, help, new TopFive("top" + name, name + " scores", 1, newScoreTable))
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
