import { readFileSync } from "node:fs"
import { join } from "node:path"
import { MemoryStorage } from "../../sim/node/memory-handheld"
import { PROJECT_ROOT } from "../../tools/folders"

export const fixturePath = (name) => join(PROJECT_ROOT, "tests/fixtures", name)
export const fixture = (name) => readFileSync(fixturePath(name))

/** A fixture of records, by key. */
export function settingsIn(name) {
  const records = Object.entries(JSON.parse(fixture(name)))
  return new Map(records.map(([key, hex]) => [key, Buffer.from(hex, "hex")]))
}

/** What release 1 stored after a few games. */
export const releasedSettings = () => settingsIn("records-v1.json")

export const releasedStorage = () => new MemoryStorage(releasedSettings())
