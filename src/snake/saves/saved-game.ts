import { Archive } from "../../engine/archive"
import { SavedRecord } from "../../engine/saved-record"
import { readGame } from "../game-state"
import type { GameMode } from "../modes/game-mode"
import { type Game, Status } from "../rules/game"
import { PilotKind } from "../rules/settings"

const FORMAT_VERSION = 2

export class SavedGame extends SavedRecord {
  constructor(
    key: string,
    private readonly modes: GameMode[],
  ) {
    super(key, "Saved game", FORMAT_VERSION)
  }

  /** A game whose mode or level is not on this console is sound, since that may come back. */
  override isValid(): boolean {
    const archive = new Archive(this.data, true, this.dataVersion)
    const game = readGame(archive, this.modes)
    if (!game || game.isOrphan) return true
    return (
      archive.wasValid() &&
      game.status <= Status.Playing &&
      game.settings.pilot !== PilotKind.Autopilot
    )
  }

  /** Call only if there is data. Returns undefined if its mode or level is not here. */
  resume(): Game | undefined {
    const game = readGame(new Archive(this.data, true, this.dataVersion), this.modes)
    return game && !game.isOrphan ? game : undefined
  }
}
