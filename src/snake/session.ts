import { Assist } from "./pilots/assist"
import { Autopilot } from "./pilots/autopilot"
import type { Pilot } from "./pilots/pilot"
import { type Game, Input, Status } from "./rules/game"
import { PilotKind } from "./rules/rules"

export interface Recorder {
  /** `input` reached the game after `tick` ticks. */
  record(tick: number, input: number): void
}

/** A game being played: the player's inputs and the pilot's go in by one door, and are recorded. */
export class Session {
  private pilot: Pilot | undefined

  constructor(
    readonly game: Game,
    private readonly recorder: Recorder | undefined,
  ) {
    const kind = game.rules.pilot
    this.pilot =
      kind === PilotKind.Assist
        ? new Assist(game)
        : kind === PilotKind.Autopilot
          ? new Autopilot(game)
          : undefined
  }

  input(input: number): void {
    if (this.recorder) this.recorder.record(this.game.ticks, input)
    this.game.input(input)
  }

  /** Frees the pilot's memory, once the game has ended. */
  dismissPilot(): void {
    this.pilot = undefined
  }

  /** Lets the pilot, if there is one, choose the next move. This also starts a waiting game. */
  consultPilot(): void {
    if (!this.pilot) return
    const direction = this.pilot.choose()
    if (direction !== this.game.aim || this.game.status === Status.Waiting)
      this.input(Input.ByPilot + direction)
  }

  /** Returns whether the snake advanced. */
  tick(): boolean {
    const game = this.game
    if (game.status !== Status.Playing) return false
    if (this.pilot) {
      if (game.phase < game.ticksPerMove) this.pilot.think()
      else if (!game.steered && !game.turns) this.consultPilot()
    }
    return game.tick()
  }
}
