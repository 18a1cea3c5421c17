import type { Action } from "../../engine/menu"
import type { Playthrough } from "../playthrough"
import { type Game, Input, Status } from "../rules/game"
import { TapePlayer } from "../tape-player"
import { SpectatorScene } from "./spectate"

/** Plays a game back from its tape. */
export class WatchScene extends SpectatorScene {
  private readonly tape: TapePlayer

  /** `game` is the one at the tape's origin. */
  constructor(play: Playthrough, game: Game, leave: Action) {
    super(play.stage, play.mode, game, "REPLAY", leave)
    this.tape = new TapePlayer(game, play.tape.entries, play.tape.end)
  }

  override tick(): void {
    const game = this.game
    for (let input = this.tape.next(); input >= Input.Nothing; input = this.tape.next()) {
      game.input(input)
      if (input !== Input.Proceed) continue
      this.stage.show(this)
      return
    }
    if (game.status !== Status.Playing) this.leave()
    else this.showTick(game.tick())
  }
}
