import { Archive } from "../../engine/archive"
import { Slot } from "../../engine/game-in-hand"
import { readGame } from "../game-state"
import { type GameMode, modeOf } from "../modes/game-mode"
import { type Game, Status } from "../rules/game"
import { PilotKind, type Setup } from "../rules/setup"

const FORMAT_VERSION = 2

export class SavedGame extends Slot {
  /** Those of its game, unless its mode is not on this console. */
  setup: Setup | undefined = undefined
  private score = 0

  constructor(
    key: string,
    private readonly modes: GameMode[],
    private readonly rank: (setup: Setup, score: number) => Promise<number>,
  ) {
    super(key, "Saved game", FORMAT_VERSION)
  }

  /** A game whose mode or level is not on this console is sound, since that may come back. */
  override isValid(): boolean {
    const archive = new Archive(this.data, true, this.dataVersion)
    const game = readGame(archive, this.modes)
    if (game) this.note(game)
    if (game && !game.isOrphan)
      return (
        archive.wasValid() && game.status < Status.Over && game.setup.pilot !== PilotKind.Autopilot
      )
    this.summary = "Its level is missing"
    return true
  }

  override async giveUp(): Promise<void> {
    if (this.setup) await this.rank(this.setup, this.score)
  }

  /** Remembers enough of its game to name it and to enter its score, without laying it out again. */
  note(game: Game): void {
    this.setup = game.setup
    this.score = game.score
    this.summary = modeOf(this.modes, game.setup).summary(game)
  }

  /** Call only if there is data. Returns undefined if its mode or level is not here. */
  resume(): Game | undefined {
    const game = readGame(new Archive(this.data, true, this.dataVersion), this.modes)
    return game && !game.isOrphan ? game : undefined
  }
}
