import { Player } from "../../hal/buttons"
import type { Background } from "../engine/stage"
import type { Pilot } from "./pilots/pilot"
import type { Direction } from "./rules/field"
import { type Game, Input, Status } from "./rules/game"
import type { Snake } from "./rules/snake"

export interface Recorder {
  /** `input` reached the game after `tick` ticks. */
  record(tick: number, input: number): void
}

/** A game being played: the player's inputs and the pilot's go in by one door, and are recorded. */
export class Session {
  /** How many players steer. */
  steerers = 1
  /** Any work to do between frames. */
  background?: Background

  constructor(
    readonly game: Game,
    private pilot: Pilot | undefined,
    private readonly recorder: Recorder | undefined,
  ) {}

  /** Whether `tick` does more than the game's own. */
  hasComputer(): boolean {
    return !!this.pilot
  }

  input(input: number): void {
    if (this.recorder) this.recorder.record(this.game.ticks, input)
    this.game.input(input)
  }

  snakeOf(_player: Player): Snake {
    return this.game.snake
  }

  isSafeToward(direction: Direction, _player: Player): boolean {
    return this.game.snake.isSafeToward(direction)
  }

  /** Frees the pilot's memory, once the game has ended. */
  dismissPilot(): void {
    this.pilot = undefined
  }

  /** Lets the pilot, if there is one, choose the next move. This also starts a waiting game. */
  consultPilot(): void {
    if (!this.pilot) return
    const direction = this.pilot.choose()
    if (direction !== this.game.snake.aim || this.game.status === Status.Waiting)
      this.input(Input.ByPilot + direction)
  }

  /**
   * Call only while playing. Returns whether the snake advanced.
   * @hot
   */
  tick(): boolean {
    const game = this.game
    if (this.pilot) {
      if (game.phase < game.ticksPerMove) this.pilot.think()
      else if (!game.steered && !game.snake.turns) this.consultPilot()
    }
    return game.tick()
  }
}
