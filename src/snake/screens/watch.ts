import type { Action } from "../../engine/menu"
import { type Game, Input, Status } from "../rules/game"
import { loadGame } from "../rules/games"
import { ENTRY_BYTES, type Tape } from "../tape"
import type { Round } from "./round"
import { SpectatorScene } from "./spectate"

/** Plays a round back from its tape. */
export class WatchScene extends SpectatorScene {
  private readonly tape: Tape
  private position = 0
  private lastEntryTick: number

  constructor(round: Round, leave: Action) {
    super(
      round.app.stage,
      loadGame(round.tape.origin, round.app.mazes) as Game,
      round.scoreToBeat,
      leave,
    )
    this.tape = round.tape
    this.lastEntryTick = this.game.ticks
  }

  override tick(): void {
    const game = this.game
    const entries = this.tape.entries
    while (
      this.position < this.tape.end &&
      this.lastEntryTick + entries[this.position] === game.ticks
    ) {
      const input = entries[this.position + 1]
      this.lastEntryTick = game.ticks
      this.position += ENTRY_BYTES
      game.input(input)
      if (input === Input.Proceed) {
        this.stage.show(this)
        return
      }
    }
    if (game.status !== Status.Playing) this.leave()
    else {
      this.showTick(game.tick())
      // A pause may have moved Orchard's timer on in mid-glide.
      this.view.updateStatus()
    }
  }
}
