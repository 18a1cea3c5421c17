// Version 1 was the VM's store index in base64, with no checksum of its own. Damage shows in the
// index's structure, in the records' checksums, and in their keys, which were few.
import { bytesOfBase64, checksumOf, viewOf } from "./bytes"
import { recordOf } from "./record-keys"
import { readStoreIndex, type SavedFlash, type Settings } from "./store-index"

const INDEX_BYTES = 64 * 1024
const BODY_LINE = 2
// prettier-ignore
const RECORD_KEYS = [
  "options", "progress", "topClassic", "topArcade", "topOrchard", "topMaze", "snake", "castle",
]
const PART_BYTES = 216

enum Header {
  Version = 0,
  Checksum = 1,
  Bank = 5,
  Length = 6,
  Bytes = 8,
}

export function readFlashV1(base64: string): SavedFlash {
  const { index, isIntact } = decode(base64)
  const { settings, otherKeys, damage, interruption } = readStoreIndex(index)
  const causes = [isIntact ? damage : "it is cut short, or holds a stray character"]
  // The text was written whole, so no power cut explains these.
  if (interruption === "write") causes.push("the store's free space is not empty")
  if (interruption === "bank") causes.push("the store's header is wrong")
  if (otherKeys.length > 0) causes.push("a record's key is garbled")
  for (const key of [...settings.keys()]) {
    const meant = RECORD_KEYS.find((known) => isGarbled(key, known))
    if (!meant && (!RECORD_KEYS.includes(key) || isWhole(key, settings))) continue
    causes.push(`the record "${meant ?? key}" is damaged`)
    settings.delete(key)
  }
  const cause = causes.find(Boolean)
  return cause ? { settings, fault: { line: BODY_LINE, cause } } : { settings }
}

/** Stands erased flash in for whatever is not base64, so that the rest can still be read. */
function decode(base64: string): { index: Uint8Array; isIntact: boolean } {
  const length = Math.ceil((4 * INDEX_BYTES) / 3)
  const body = base64.replace(/=+$/, "")
  const mended = body
    .replace(/[^A-Za-z\d+/]/g, "/")
    .slice(0, length)
    .padEnd(length, "/")
  return { index: bytesOfBase64(mended), isIntact: mended === body }
}

/** One character of base64 touches at most two bytes. */
function isGarbled(key: string, known: string): boolean {
  const name = recordOf(key)
  const places = Array.from({ length: Math.max(name.length, known.length) }, (_, at) => at)
  return name !== known && places.filter((at) => name[at] !== known[at]).length <= 2
}

function isWhole(key: string, settings: Settings): boolean {
  const first = settings.get(key)!
  if (first.length < Header.Bytes || first[Header.Version] !== 1) return false
  const length = Header.Bytes + viewOf(first).getUint16(Header.Length, true)
  const bytes = [...first]
  for (let part = 1; part * PART_BYTES < length; part++)
    bytes.push(...(settings.get(`${key}.${first[Header.Bank]}${part}`) ?? []))
  const expected = viewOf(first).getUint32(Header.Checksum, true)
  return checksumOf(Uint8Array.from(bytes.slice(Header.Bank))) === expected
}
