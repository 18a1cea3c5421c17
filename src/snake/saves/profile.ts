import { Archive } from "../../engine/archive"
import { SavedRecord, ValueRecord } from "../../engine/saved-record"
import type { Vault } from "../../engine/vault"
import { type Game, Status } from "../rules/game"
import { readGame, saveGame } from "../rules/games"
import type { Mazes } from "../rules/mazes"
import { type Mode, MODE_NAMES, PilotKind } from "../rules/rules"
import { Options } from "./options"
import { Progress } from "./progress"
import { ScoreTable, UNRANKED } from "./score-table"

class SavedGame extends SavedRecord {
  constructor(private readonly mazes: Mazes) {
    super("snake", "Saved game", 2)
  }

  /** A game whose level has gone is sound, since the level may come back. */
  override isValid(): boolean {
    const archive = new Archive(this.data, true, this.dataVersion)
    const game = readGame(archive, this.mazes)
    const isPlayable = game.status <= Status.Playing && game.rules.pilot !== PilotKind.Autopilot
    return game.isOrphan || (archive.wasValid() && isPlayable)
  }

  /** Call only if there is data. */
  resume(): Game {
    return readGame(new Archive(this.data, true, this.dataVersion), this.mazes)
  }
}

/** All that Snake remembers. */
export class Profile {
  /** As the player last set them. `saveOptions` stores them. */
  options: Options = new Options()
  readonly progress: Progress = new Progress()
  /** By mode. */
  readonly scores: ValueRecord<ScoreTable>[]
  readonly savedGame: SavedGame
  private readonly storedOptions: ValueRecord<Options> = new ValueRecord(
    "options",
    "Options",
    1,
    newOptions,
  )

  constructor(
    private readonly vault: Vault,
    mazes: Mazes,
  ) {
    this.scores = MODE_NAMES.map(scoreRecord)
    this.savedGame = new SavedGame(mazes)
  }

  /** Returns the records, each marked with any trouble that it had. */
  async load(): Promise<SavedRecord[]> {
    const records: SavedRecord[] = [this.storedOptions, this.progress, this.savedGame]
    for (const table of this.scores) records.push(table)
    for (const record of records) await this.vault.load(record)
    this.options = this.storedOptions.read()
    return records
  }

  async saveOptions(): Promise<boolean> {
    return await this.vault.saveValue(this.storedOptions, this.options)
  }

  async suspend(game: Game): Promise<boolean> {
    return await this.vault.save(this.savedGame, saveGame(game, this.savedGame.version))
  }

  bestScore(mode: Mode): number {
    return this.scores[mode].read().best()
  }

  /** Enters a finished game in its table, and returns its place. */
  async rank(game: Game): Promise<number> {
    const rules = game.rules
    const table = this.scores[rules.mode].read()
    const place = table.add({
      initials: this.options.initials,
      score: game.score,
      speed: rules.speed,
      wraps: rules.wraps,
      assisted: rules.pilot === PilotKind.Assist,
    })
    if (place !== UNRANKED) await this.vault.saveValue(this.scores[rules.mode], table)
    return place
  }

  /** Puts the options' initials on a score. Returns whether it is stored. */
  async sign(mode: Mode, place: number): Promise<boolean> {
    const table = this.scores[mode].read()
    table.entries[place].initials = this.options.initials
    await this.saveOptions()
    return await this.vault.saveValue(this.scores[mode], table)
  }
}

function newOptions(): Options {
  return new Options()
}

function scoreRecord(modeName: string): ValueRecord<ScoreTable> {
  return new ValueRecord(
    "top" + modeName,
    modeName + " scores",
    1,
    (): ScoreTable => new ScoreTable(),
  )
}
