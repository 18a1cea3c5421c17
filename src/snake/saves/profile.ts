import { LiveRecord, NO_DATA, type SavedRecord, Trouble } from "../../engine/saved-record"
import type { Stage } from "../../engine/stage"
import { findMode, type GameMode, modeOf } from "../modes/game-mode"
import type { Game } from "../rules/game"
import type { TopFive } from "../scoreboards/top-five"
import { Options } from "./options"
import { Progress } from "./progress"
import { Receipt, SavedGame } from "./saved-game"

/** All that Snake remembers. */
export class Profile {
  readonly options: LiveRecord<Options> = new LiveRecord("options", "Options", 1, newOptions)
  readonly progress: Progress = new Progress()
  /** One for each mode, and then the two that all modes shared in earlier releases. */
  readonly slots: SavedGame[] = []
  readonly records: SavedRecord[] = [this.options, this.progress]

  constructor(
    private readonly stage: Stage,
    private readonly modes: GameMode[],
  ) {
    for (const mode of modes) {
      this.addSlot("in" + mode.name)
      this.records.push(mode.scoreboard)
    }
    this.addSlot("snake")
    this.addSlot("snake2")
  }

  /** Finishes any ending that a power cut interrupted, and lets go of the games' data. */
  async afterLoad(): Promise<void> {
    for (const slot of this.slots) {
      const mode = findMode(this.modes, slot.kind)
      if (mode && slot.data.length && !slot.summary) {
        const data = slot.data.slice(Receipt.Scoreboard)
        await this.empty(slot, await this.stage.vault.save(mode.scoreboard, data))
      }
      slot.shelve(this.stage)
    }
  }

  async saveOptions(): Promise<boolean> {
    return await this.stage.vault.saveValue(this.options, this.options.value)
  }

  /** Enters a game in its scoreboard and empties its slot: both or neither, whenever the power goes. Returns its place. */
  async end(game: Game, slot: SavedGame): Promise<number> {
    const vault = this.stage.vault
    const scoreboard = modeOf(this.modes, game.setup).scoreboard
    const value = scoreboard.read()
    const place = scoreboard.enter(value, game, this.options.value.initials)
    if (slot.data.length) {
      const data = scoreboard.pack(value)
      const receipt = Buffer.alloc(Receipt.Scoreboard + data.length)
      receipt[Receipt.Mode] = game.setup.mode
      receipt.set(data, Receipt.Scoreboard)
      // Storage then still holds the game, so it must not take the score.
      if (!(await vault.save(slot, receipt)) && !slot.trouble)
        scoreboard.trouble = Trouble.Unreachable
    }
    await this.empty(slot, await vault.saveValue(scoreboard, value))
    return place
  }

  /** Changes the initials on a score, and on those to come. Returns whether that is stored. */
  async sign(scores: TopFive, place: number, initials: string): Promise<boolean> {
    const table = scores.read()
    table.entries[place].initials = this.options.value.initials = initials
    await this.saveOptions()
    return await this.stage.vault.saveValue(scores, table)
  }

  /** Unless the score is stored, only the memory forgets, and the next power-on tries again. */
  private async empty(slot: SavedGame, isScoreStored: boolean): Promise<void> {
    if (isScoreStored) await this.stage.vault.discard(slot)
    else slot.isStored = false
    slot.data = NO_DATA
  }

  private addSlot(key: string): void {
    const slot = new SavedGame(key, this.modes)
    this.slots.push(slot)
    this.records.push(slot)
  }
}

function newOptions(): Options {
  return new Options()
}
