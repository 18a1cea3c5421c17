import { LiveRecord, type SavedRecord } from "../../engine/saved-record"
import type { Vault } from "../../engine/vault"
import { type GameMode, modeOf } from "../modes/game-mode"
import { PilotKind, type Setup } from "../rules/setup"
import { Options } from "./options"
import { Progress } from "./progress"
import { SavedGame } from "./saved-game"
import { UNRANKED } from "./score-table"

/** All that Snake remembers. */
export class Profile {
  readonly options: LiveRecord<Options> = new LiveRecord("options", "Options", 1, newOptions)
  readonly progress: Progress = new Progress()
  readonly slots: SavedGame[]

  constructor(
    private readonly vault: Vault,
    private readonly modes: GameMode[],
  ) {
    const profile = this
    const rank = async (setup: Setup, score: number): Promise<number> =>
      await profile.rank(setup, score)
    this.slots = [new SavedGame("snake", modes, rank), new SavedGame("snake2", modes, rank)]
  }

  records(): SavedRecord[] {
    const records: SavedRecord[] = [this.options, this.progress, this.slots[0], this.slots[1]]
    for (const mode of this.modes) records.push(mode.record || mode.scores)
    return records
  }

  async saveOptions(): Promise<boolean> {
    return await this.vault.saveValue(this.options, this.options.value)
  }

  /** Enters a game's score in its table, and returns its place. */
  async rank(setup: Setup, score: number): Promise<number> {
    const mode = modeOf(this.modes, setup)
    if (mode.tally) return UNRANKED
    const record = mode.scores
    const table = record.read()
    const place = table.add({
      initials: this.options.value.initials,
      score: score,
      speed: setup.speed,
      wraps: setup.wraps,
      assisted: setup.pilot === PilotKind.Assist,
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
