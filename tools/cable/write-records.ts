// Replaces a console's saves, so that wherever it is cut short, each record is the old or the new.
import { STORE_BYTES } from "../image/store"
import { InputError, messageOf } from "../input-error"
import { hexOf } from "../saves/bytes"
import { recordOf } from "../saves/record-keys"
import { inOtherBank, laterPartsOf } from "../saves/record-parts"
import { type Settings, writeStoreIndex } from "../saves/store-index"
import { MAX_KEY_BYTES } from "./read-records"

const MAX_PACKET_BYTES = 236
const NOTHING = new Uint8Array()

/** An empty value deletes. */
export type Write = [key: string, value: Uint8Array]

/** The simulator's store is the larger, so its saves may not fit a console's. */
export function checkFitsConsole(fileName: string, settings: Settings): void {
  for (const [key, value] of settings) {
    const keyBytes = new TextEncoder().encode(key).length
    if (
      keyBytes > MAX_KEY_BYTES ||
      key.includes("\0") ||
      keyBytes + value.length >= MAX_PACKET_BYTES
    )
      throw new InputError(`${fileName}: a console cannot store the record ${JSON.stringify(key)}`)
  }
  try {
    writeStoreIndex(settings, STORE_BYTES, 0)
  } catch (error) {
    throw new InputError(`${fileName}: ${messageOf(error)}`)
  }
}

/** The writes that turn `old` into `wanted`, in order. */
export function writesBetween(old: Settings, wanted: Settings): Write[] {
  const stored = new Map(old)
  const writes: Write[] = []
  const differs = (key: string, next: Settings): boolean =>
    hexOf(stored.get(key) ?? NOTHING) !== hexOf(next.get(key) ?? NOTHING)
  const keysOf = (record: string, settings: Settings): string[] =>
    [...settings.keys()].filter((key) => recordOf(key) === record)
  const replace = (record: string, next: Settings): void => {
    // The first part makes the change. What is then unused goes, from the end, where it is found last.
    const unused = keysOf(record, stored).sort().reverse()
    for (const key of [...laterPartsOf(record, next), record, ...unused, ...keysOf(record, next)]) {
      if (!differs(key, next)) continue
      writes.push([key, next.get(key) ?? NOTHING])
      stored.set(key, next.get(key) ?? NOTHING)
    }
  }
  const bytesOf = (record: string, settings: Settings): number =>
    keysOf(record, settings).reduce((sum, key) => sum + settings.get(key)!.length, 0)
  const growthOf = (record: string): number => bytesOf(record, wanted) - bytesOf(record, old)
  const records = [...new Set([...old.keys(), ...wanted.keys()].map(recordOf))]
  // Those that give room back go first.
  for (const record of records.sort((a, b) => growthOf(a) - growthOf(b))) {
    const inUse = laterPartsOf(record, stored)
    if (laterPartsOf(record, wanted).some((key) => inUse.includes(key) && differs(key, wanted)))
      replace(record, inOtherBank(record, stored))
    replace(record, wanted)
  }
  return writes
}
