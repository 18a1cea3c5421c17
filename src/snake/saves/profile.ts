import { LiveRecord, type SavedRecord } from "../../engine/saved-record"
import type { Vault } from "../../engine/vault"
import { saveGame } from "../game-state"
import type { GameMode } from "../modes/game-mode"
import type { Game } from "../rules/game"
import { PilotKind } from "../rules/settings"
import { Options } from "./options"
import { Progress } from "./progress"
import { SavedGame } from "./saved-game"
import { UNRANKED } from "./score-table"

/** All that Snake remembers. */
export class Profile {
  readonly options: LiveRecord<Options> = new LiveRecord("options", "Options", 1, newOptions)
  readonly progress: Progress = new Progress()
  readonly savedGame: SavedGame

  constructor(
    private readonly vault: Vault,
    private readonly modes: GameMode[],
  ) {
    this.savedGame = new SavedGame("snake", modes)
  }

  records(): SavedRecord[] {
    const records: SavedRecord[] = [this.options, this.progress, this.savedGame]
    for (const mode of this.modes) records.push(mode.scores)
    return records
  }

  async saveOptions(): Promise<boolean> {
    return await this.vault.saveValue(this.options, this.options.value)
  }

  async suspend(game: Game): Promise<boolean> {
    return await this.vault.save(this.savedGame, saveGame(game, this.savedGame.version))
  }

  /** Enters a game's score in its table, and returns its place. */
  async rank(game: Game): Promise<number> {
    const settings = game.settings
    const record = this.modes[settings.mode].scores
    const table = record.read()
    const place = table.add({
      initials: this.options.value.initials,
      score: game.score,
      speed: settings.speed,
      wraps: settings.wraps,
      assisted: settings.pilot === PilotKind.Assist,
    })
    if (place !== UNRANKED) await this.vault.saveValue(record, table)
    return place
  }

  /** Changes the initials on a score, and on those to come. Returns whether that is stored. */
  async sign(mode: GameMode, place: number, initials: string): Promise<boolean> {
    const table = mode.scores.read()
    table.entries[place].initials = this.options.value.initials = initials
    await this.saveOptions()
    return await this.vault.saveValue(mode.scores, table)
  }
}

function newOptions(): Options {
  return new Options()
}
