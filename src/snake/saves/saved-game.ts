import { Archive } from "../../engine/archive"
import { Slot } from "../../engine/slot"
import { readGame, saveGame } from "../game-state"
import { type GameMode, modeOf } from "../modes/game-mode"
import { type Game, Status } from "../rules/game"
import { PilotKind } from "../rules/setup"

const FORMAT_VERSION = 4

/** A receipt takes the place of a game that has ended, until its scoreboard has been stored. */
export enum Receipt {
  /** After a serial of 0. A game has its mode here too. */
  Mode = 4,
  Scoreboard,
}

/** Its `kind` is the mode of its game, or of its receipt, which has no summary. */
export class SavedGame extends Slot {
  constructor(
    key: string,
    private readonly modes: GameMode[],
  ) {
    super(key, "Saved game", FORMAT_VERSION)
  }

  /** A game whose mode or level is not on this console is sound, since that may come back. */
  override isValid(): boolean {
    const archive = this.open()
    this.kind = this.data[this.dataVersion > 2 ? Receipt.Mode : 0]
    if (archive.version > 2 && !this.serial) return true
    const game = readGame(archive, this.modes)
    this.summary = "Its level is missing"
    if (!game || game.isOrphan) return true
    this.note(game)
    return archive.wasValid() && game.status < Status.Over && game.setup.pilot < PilotKind.Autopilot
  }

  packGame(game: Game): Buffer {
    this.note(game)
    return saveGame(game, FORMAT_VERSION, this.serial)
  }

  /** Call with the data at hand. Returns undefined if its mode is not here. */
  unpackGame(): Game | undefined {
    return readGame(this.open(), this.modes)
  }

  private open(): Archive {
    const archive = new Archive(this.data, true, this.dataVersion)
    if (archive.version > 2) this.serial = archive.count(0)
    return archive
  }

  private note(game: Game): void {
    this.kind = game.setup.mode
    this.summary = modeOf(this.modes, game.setup).summary(game)
  }
}
