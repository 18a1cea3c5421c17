import { hashOf, loadGame, newGame } from "../../src/snake/game-state"
import type { GameMode } from "../../src/snake/modes/game-mode"
import { type Game, Status } from "../../src/snake/rules/game"
import { Cue, TapePlayer } from "../../src/snake/tape-player"
import { type Replay, stepsOf } from "./replay"

/** A replay that goes on a tick at a time, for a viewer that keeps its own pace. */
export class Playback {
  readonly game: Game
  /** Since the start of the recording. */
  ticks = 0
  isOver = false
  private readonly tape: TapePlayer

  constructor(
    private readonly replay: Replay,
    modes: GameMode[],
  ) {
    const { start, setup } = replay
    this.game = start ? loadGame(Buffer.from(start), modes)! : newGame(setup, modes)
    const steps = Buffer.from(stepsOf(replay))
    this.tape = new TapePlayer(this.game, steps, steps.length)
  }

  /** Gives the inputs that are due, and then one tick. */
  tick(): void {
    while (!this.isOver) {
      const cue = this.tape.next()
      if (cue === Cue.End || this.game.status >= Status.Over) this.isOver = true
      else if (cue === Cue.Tick) {
        this.game.tick()
        return void this.ticks++
      } else if (cue) this.game.input(cue)
    }
  }

  runTo(ticks: number): this {
    while (this.ticks < ticks && !this.isOver) this.tick()
    return this
  }

  endsAsRecorded(): boolean {
    return hashOf(this.runTo(Infinity).game) === this.replay.hash
  }
}
