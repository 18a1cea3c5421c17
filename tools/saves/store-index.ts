// The index of the firmware's flash store (jacdac-c's jd_fstor.c), which holds the settings too.
// It is two banks, of which the later generation counts. In a bank, entries grow up from the
// header and their values grow down from the end. A key's last entry is its value.
import { viewOf } from "./bytes"

/** What the games have stored, by key. */
export type Settings = Map<string, Uint8Array>

/** What was read from the simulator's text. */
export interface SavedFlash {
  /** After damage, those that are still whole. */
  settings: Settings
  fault?: { line: number; cause: string; isNewer?: boolean }
}

export interface StoreIndex {
  /** All that could be read, even if there is damage. */
  settings: Settings
  /** What is stored beside the settings and the program. */
  otherKeys: string[]
  damage?: string
  /**
   * What a power cut left. After one in a "write", only that write is missing. After one that cost
   * a "bank", the settings are those of the other, which may be older.
   */
  interruption?: "write" | "bank"
}

const SECTOR_BYTES = 4096
/** The two banks together take an eighth of a store. */
const STORE_BYTES_PER_INDEX_BYTE = 8
const ERASED = 0xff
const ENTRY_BYTES = 24
const KEY_BYTES = 16
const GENERATION_OFFSET = 8
export const SETTING_PREFIX = ":"
const PROGRAM_KEY = "*prog"
const WRONG_ENTRY = "an entry of the store's index is wrong"

/** Both banks of a new store. With `programBytes`, the program has an entry of that size. */
export function writeStoreIndex(
  settings: Settings,
  storeBytes: number,
  programBytes?: number,
): Uint8Array {
  const index = new Uint8Array(storeBytes / STORE_BYTES_PER_INDEX_BYTE).fill(ERASED)
  index.set(headerOf(index.length, 1))
  let entryOffset = ENTRY_BYTES
  const addEntry = (key: string, offset: number, bytes: number): void => {
    index.fill(0, entryOffset, entryOffset + KEY_BYTES)
    index.set(new TextEncoder().encode(key), entryOffset)
    index.set(words([offset, bytes]), entryOffset + KEY_BYTES)
    entryOffset += ENTRY_BYTES
  }
  if (programBytes !== undefined) addEntry(PROGRAM_KEY, index.length, programBytes)
  let valueOffset = index.length / 2
  for (const [key, value] of settings) {
    valueOffset -= aligned(value.length)
    if (valueOffset < entryOffset + 2 * ENTRY_BYTES)
      throw new Error(`the saves need more than the ${index.length / 2} bytes that a store has`)
    index.set(value, valueOffset)
    addEntry(SETTING_PREFIX + key, valueOffset, value.length)
  }
  return index
}

/** Reads both banks. The firmware formats a store with much less wrong than this reports. */
export function readStoreIndex(index: Uint8Array): StoreIndex {
  const bankBytes = index.length / 2
  const generations = [0, bankBytes].map((start) => generationAt(index, start))
  const bank = generations[1] > generations[0] ? 1 : 0
  const result = readBank(index, bank * bankBytes)
  const [generation, other] = [generations[bank], generations[1 - bank]]
  const otherBank = index.subarray((1 - bank) * bankBytes)
  // Generations count from 1 in the first bank, and each is written over the one before last.
  if (generation && generation % 2 !== bank) {
    // A format starts the first bank again, empty, and leaves the second alone.
    const wasFormatted = other === 1 && (generation > 2 || isErased(slotAt(otherBank, ENTRY_BYTES)))
    const otherHeader = slotAt(otherBank, 0)
    if (!wasFormatted && (other ? other === generation - 1 : isErased(otherHeader))) return result
    const headers = [1, generation - 1, generation + 1].map((each) => headerOf(index.length, each))
    if (wasFormatted || (!other && headers.some((header) => isPartOf(otherHeader, header))))
      return { interruption: "bank", ...result }
  }
  return { ...result, damage: "the store's header is wrong" }
}

function readBank(index: Uint8Array, start: number): StoreIndex {
  const result: StoreIndex = { settings: new Map(), otherKeys: [] }
  const view = viewOf(index)
  let valueOffset = start + index.length / 2
  let freeOffset = start + ENTRY_BYTES
  for (let at = freeOffset; at + ENTRY_BYTES <= valueOffset; at += ENTRY_BYTES) {
    const offset = view.getUint32(at + KEY_BYTES, true)
    const bytes = view.getUint32(at + KEY_BYTES + 4, true)
    // Writing only clears bits, so an entry that is blank or unfinished has numbers beyond the store.
    if (Math.max(offset, bytes) >= index.length * STORE_BYTES_PER_INDEX_BYTE) continue
    const key = new TextDecoder().decode(index.subarray(at, at + KEY_BYTES)).replace(/\0+$/, "")
    // Past a gap, a value that never got its entry may look like anything but an entry.
    const followsGap = at > freeOffset
    if (followsGap && (offset <= at || !/^[:*]./.test(key))) continue
    if (followsGap) result.damage ??= WRONG_ENTRY
    freeOffset = at + ENTRY_BYTES
    if (key === PROGRAM_KEY && offset >= index.length) continue
    const isSetting = key.startsWith(SETTING_PREFIX)
    if (offset !== valueOffset - aligned(bytes) || !/^[\w:][^\0\ufffd]*$/.test(key))
      result.damage ??= WRONG_ENTRY
    if (offset > valueOffset || offset <= at || offset + bytes > index.length) continue
    valueOffset = offset
    if (isSetting) result.settings.set(key.slice(1), index.slice(offset, offset + bytes))
    else result.otherKeys.push(key)
  }
  if (!isErased(index.subarray(freeOffset, valueOffset))) result.interruption = "write"
  // An empty value is how a record is deleted.
  for (const [key, value] of result.settings) if (!value.length) result.settings.delete(key)
  return result
}

/** A header is as long as an entry. */
function slotAt(bytes: Uint8Array, at: number): Uint8Array {
  return bytes.subarray(at, at + ENTRY_BYTES)
}

/** Whether `whole` could look like this while it is being written, or erased. */
function isPartOf(bytes: Uint8Array, whole: Uint8Array): boolean {
  return whole.every((byte, at) => (bytes[at] & byte) === byte)
}

/** 0 if no bank starts there. */
function generationAt(index: Uint8Array, start: number): number {
  const generation = viewOf(index).getUint32(start + GENERATION_OFFSET, true)
  const isBank = headerOf(index.length, generation).every((byte, at) => index[start + at] === byte)
  return isBank ? generation : 0
}

function headerOf(indexBytes: number, generation: number): Uint8Array {
  const sectors = indexBytes / SECTOR_BYTES
  const sectorCounts = ((sectors / 2) << 16) | (sectors * STORE_BYTES_PER_INDEX_BYTE)
  return words([0x52545346, 0x6becea0a, generation, SECTOR_BYTES, sectorCounts, 0])
}

function aligned(valueBytes: number): number {
  return Math.ceil(Math.max(1, valueBytes) / 8) * 8
}

function isErased(bytes: Uint8Array): boolean {
  return bytes.every((byte) => byte === ERASED)
}

function words(values: number[]): Uint8Array {
  return new Uint8Array(Uint32Array.from(values).buffer)
}
