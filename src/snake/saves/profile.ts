import { type Archive, type Described, pack, unpack } from "../../engine/archive"
import { SavedRecord, type Vault } from "../../engine/vault"
import { type Game, Status } from "../rules/game"
import { loadGame, saveGame } from "../rules/games"
import type { Mazes } from "../rules/maze"
import { type Mode, MODE_NAMES, PilotKind } from "../rules/rules"
import { Options } from "./options"
import { ScoreTable } from "./score-table"

const FORMAT_VERSION = 1
const MAX_SMALL_RECORD_BYTES = 64

class Progress {
  /** How many levels of the campaign have been cleared. */
  levelsCleared = 0

  describe(archive: Archive): void {
    this.levelsCleared = archive.int(this.levelsCleared, 0, 255)
  }
}

/** A value with a record of its own, so that damage to one costs no other. */
export class Kept<Value extends Described> extends SavedRecord {
  value: Value

  constructor(
    private readonly vault: Vault,
    key: string,
    title: string,
    private readonly create: () => Value,
  ) {
    super(key, title, FORMAT_VERSION)
    this.value = create()
  }

  override accept(data: Buffer): boolean {
    const loaded = this.create()
    const valid = unpack(loaded, data)
    if (valid) this.value = loaded
    return valid
  }

  async save(): Promise<boolean> {
    return await this.vault.save(this, pack(this.value, MAX_SMALL_RECORD_BYTES))
  }
}

class SavedGame extends SavedRecord {
  /** The game, already laid out: a full board takes too long to do that between two screens. */
  private ready: Game | undefined = undefined

  constructor(
    private readonly vault: Vault,
    private readonly mazes: Mazes,
  ) {
    super("snake", "Saved game", FORMAT_VERSION)
  }

  override accept(data: Buffer): boolean {
    const game = loadGame(data, this.mazes)
    if (game && game.status <= Status.Playing && game.rules.pilot !== PilotKind.Autopilot)
      this.ready = game
    return !!this.ready
  }

  async suspend(game: Game): Promise<boolean> {
    this.ready = game
    return await this.vault.save(this, saveGame(game))
  }

  /** Call only if there is data. */
  resume(): Game {
    const game = this.ready || (loadGame(this.data, this.mazes) as Game)
    this.releaseMemory()
    return game
  }

  /** Call before another game starts, so that only one game's buffers are live. */
  releaseMemory(): void {
    this.ready = undefined
  }

  async discard(): Promise<void> {
    await this.vault.save(this, Buffer.alloc(0))
  }
}

/** All that Snake remembers. */
export class Profile {
  readonly options: Kept<Options>
  readonly progress: Kept<Progress>
  /** By mode. */
  readonly scores: Kept<ScoreTable>[]
  readonly savedGame: SavedGame

  constructor(
    private readonly vault: Vault,
    mazes: Mazes,
  ) {
    this.options = new Kept(vault, "options", "Options", (): Options => new Options())
    this.progress = new Kept(vault, "progress", "Maze progress", (): Progress => new Progress())
    this.scores = MODE_NAMES.map(
      (name: string): Kept<ScoreTable> =>
        new Kept(vault, "top" + name, name + " scores", (): ScoreTable => new ScoreTable()),
    )
    this.savedGame = new SavedGame(vault, mazes)
  }

  /** Returns the records, each marked with any trouble that it had. */
  async load(): Promise<SavedRecord[]> {
    const records: SavedRecord[] = [this.options, this.progress, this.savedGame]
    for (const table of this.scores) records.push(table)
    for (const record of records) await this.vault.load(record)
    return records
  }

  bestScore(mode: Mode): number {
    return this.scores[mode].value.best()
  }

  /** Enters a finished game in its table, in memory, and returns its place. */
  rank(game: Game): number {
    const rules = game.rules
    return this.scores[rules.mode].value.add({
      initials: this.options.value.initials,
      score: game.score,
      speed: rules.speed,
      wraps: rules.wraps,
      assisted: rules.pilot === PilotKind.Assist,
    })
  }
}
