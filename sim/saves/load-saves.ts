// Loads a file of saves as a console would at power-on, with the games' own code.
import { openCastle } from "../../src/castle/cartridge"
import { GameConsole } from "../../src/console/console"
import { inheritOptions } from "../../src/console/options"
import { SavedRecord, Trouble } from "../../src/engine/saved-record"
import { Slot } from "../../src/engine/slot"
import { Stage } from "../../src/engine/stage"
import { openSnake } from "../../src/snake/cartridge"
import { InputError } from "../../tools/input-error"
import { readSavesFile } from "../../tools/saves/read-saves"
import { isOneBitFrom } from "../../tools/saves/record-keys"
import { SETTING_PREFIX, type Settings } from "../../tools/saves/store-index"
import { MemoryHandheld, MemoryStorage } from "../node/memory-handheld"

export interface Saves {
  /** All that the file holds, untouched, to be put back. */
  settings: Settings
  /** Those of the console and the shipped games, stored or not. */
  records: SavedRecord[]
  warnings: string[]
}

const LAST_VERSION = 255

/** Refuses the file if any of those records is damaged. */
export async function loadSaves(path: string): Promise<Saves> {
  const { settings, otherKeys, warning } = readSavesFile(path)
  const values = new Map([...settings].map(([key, value]) => [key, Buffer.from(value)]))
  const stage = new Stage(new MemoryHandheld(new MemoryStorage(values)))
  const { options, games } = new GameConsole(stage, [openSnake, openCastle])
  const records = [options, ...games.flatMap((game) => game.records)]
  for (const record of records) {
    // The checksum covers the version, which tells a newer record from a damaged one.
    const anyVersion = new SavedRecord(record.key, record.title, LAST_VERSION)
    for (const reading of [anyVersion, record]) {
      await stage.vault.load(reading)
      if (reading.trouble === Trouble.Damaged)
        throw new InputError(`${path}: damaged saves: "${record.title}" is not a sound record`)
    }
  }
  for (const game of games) await game.afterLoad?.()
  for (const record of records) if (record instanceof Slot) await record.fetch(stage)
  if (!options.trouble) await inheritOptions(stage, options)
  const keys = [...[...settings.keys()].map((key) => SETTING_PREFIX + key), ...otherKeys]
  const doubts = [warning ?? [], ...keys.map((key) => doubtsAbout(key, records))].flat()
  const warnings = doubts.map((doubt) => `${path}: ${doubt}`)
  return { settings, records, warnings }
}

/** No checksum covers a store's keys. Such a key could also be another game's, so it is kept. */
function doubtsAbout(key: string, records: SavedRecord[]): string[] {
  const name = JSON.stringify(key.replace(SETTING_PREFIX, ""))
  return records
    .filter((record) => isOneBitFrom(key, SETTING_PREFIX + record.key))
    .map(
      ({ title, key: meant }) =>
        `the key ${name} looks like a damaged "${meant}", so "${title}" may be missing or out of date`,
    )
}
