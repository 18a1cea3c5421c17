import { MemoryStorage } from "../../sim/node/memory-handheld"
import { checksum } from "../../src/engine/checksum"
import { SavedRecord } from "../../src/engine/saved-record"
import { Vault } from "../../src/engine/vault"

/** Where the game from `newGame` keeps its best score. */
export const OWN_KEY = `${(checksum(Buffer.from("Mole"), 0, 4) >>> 1) % 10_000}best`

/** What the vault stores, after saving each of these `[key, data]` in turn. */
export async function savedByVault(...saves) {
  const storage = new MemoryStorage()
  const vault = new Vault(storage)
  for (const [key, data] of saves) {
    const record = new SavedRecord(key, key, 1)
    await vault.load(record)
    await vault.save(record, Buffer.from(data))
  }
  return new Map([...storage.values].filter(([, value]) => value.length > 0))
}

/** A record's data in hex, as a console would load it. */
export async function loadedByVault(settings, key) {
  const values = new Map([...settings].map(([name, value]) => [name, Buffer.from(value)]))
  const record = new SavedRecord(key, key, 1)
  await new Vault(new MemoryStorage(values)).load(record)
  return record.trouble ? "damaged" : record.data.toString("hex")
}
