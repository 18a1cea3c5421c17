import { Assist } from "../pilots/assist"
import { Autopilot } from "../pilots/autopilot"
import type { Pilot } from "../pilots/pilot"
import type { Game } from "../rules/game"
import { PilotKind } from "../rules/setup"
import { type Recorder, Session } from "../session"
import { GameMode } from "./game-mode"

/** A mode with one snake, which the assist or the autopilot may steer. */
export abstract class SoloMode<Played extends Game = Game> extends GameMode<Played> {
  pilotOf(game: Played): Pilot | undefined {
    const kind = game.setup.pilot
    if (kind === PilotKind.Autopilot) return new Autopilot(game)
    return kind ? new Assist(game, this.hasWalls) : undefined
  }

  override sessionOf(game: Played, recorder: Recorder | undefined): Session {
    return new Session(game, this.pilotOf(game), recorder)
  }
}
