// Saves in any of the files that hold them: a console's store, raw or as UF2, or the simulator's text.
import { MEGABYTE, readBytes } from "../files"
import { INDEX_BYTES, STORE_BYTES, STORE_OFFSET } from "../image/store"
import { bytesAt, FLASH_ADDRESS, isUf2, parseUf2 } from "../image/uf2"
import { errorAt, InputError } from "../input-error"
import { decodeText } from "../text-encoding"
import { readSavedFlash } from "./saved-flash"
import { readStoreIndex, type Settings, type StoreIndex } from "./store-index"

const MAX_FILE_BYTES = 32 * MEGABYTE
const STORE_RANGE = [STORE_OFFSET, STORE_OFFSET + STORE_BYTES]
  .map((offset) => `0x${(FLASH_ADDRESS + offset).toString(16)}`)
  .join(" ")
const HOW_TO_SAVE = `copy a console's with: picotool save -r ${STORE_RANGE} saves.bin`
const STORE_MARK = "FSTR"
const IF_DARK = "If the console stays dark, flash it with --saves and this file, not with --erase"
const AFTER_INTERRUPTION = {
  write: `a write was cut short, as by a power cut; all that was saved before it is here. ${IF_DARK}`,
  bank: `half of the store was erased, as after a power cut; the latest saves from before then may be missing. ${IF_DARK}`,
}

export interface SavesFile extends Pick<StoreIndex, "settings" | "otherKeys"> {
  warning?: string
}

/** Every setting in the file, whichever game wrote it. Damage refuses it all; a power cut's traces do not. */
export function readSavesFile(path: string): SavesFile {
  const file = readBytes(path, MAX_FILE_BYTES)
  if (isUf2(file)) return readStore(path, bytesAt(parseUf2(path, file), STORE_OFFSET, INDEX_BYTES))
  // A raw file is the store alone, or the flash from its start.
  const raw = [0, STORE_OFFSET].map((start) => file.subarray(start, start + INDEX_BYTES))
  const index = raw.find(isStore)
  if (index) return readStore(path, index)
  const text = decodeText(file.subarray(0, MEGABYTE))
  if (!/^\s*ouroboros-flash/.test(text)) throw holdsNoSaves(path)
  return { settings: readSimulatorText(path, text), otherKeys: [] }
}

function holdsNoSaves(path: string): InputError {
  return new InputError(`${path}: holds no saves; ${HOW_TO_SAVE}`)
}

function readSimulatorText(path: string, text: string): Settings {
  const { settings, fault } = readSavedFlash(text)
  if (!fault) return settings
  throw errorAt(path, fault.line, fault.isNewer ? fault.cause : `damaged saves: ${fault.cause}`)
}

function readStore(path: string, index: Buffer): SavesFile {
  if (!isStore(index)) throw holdsNoSaves(path)
  if (index.length < INDEX_BYTES)
    throw new InputError(`${path}: the store is cut short; ${HOW_TO_SAVE}`)
  const { damage, interruption, ...found } = readStoreIndex(Uint8Array.from(index))
  if (damage) throw new InputError(`${path}: damaged saves: ${damage}`)
  return { ...found, warning: interruption && AFTER_INTERRUPTION[interruption] }
}

function isStore(bytes: Buffer): boolean {
  return [0, INDEX_BYTES / 2].some((at) => bytes.toString("latin1", at, at + 4) === STORE_MARK)
}
