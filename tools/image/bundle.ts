import { InputError } from "../input-error"
import type { Settings } from "../saves/store-index"
import { freshIndex, INDEX_BYTES, MAX_PROGRAM_BYTES, programSlot, STORE_OFFSET } from "./store"
import { addPages, type FlashPages, formatUf2 } from "./uf2"

export interface BundleOptions {
  /** Leave the store's index alone, and with it the scores, options and saved games. */
  update?: boolean
  /** Settings that a fresh install starts with. */
  settings?: Settings
}

/** One UF2 file that holds the firmware and the game. */
export function bundle(
  firmware: FlashPages,
  bytecode: Buffer,
  options: BundleOptions = {},
): Buffer {
  checkFitsFlash(bytecode)
  const pages: FlashPages = new Map([...firmware].filter(([offset]) => offset < STORE_OFFSET))
  if (!options.update) addPages(pages, STORE_OFFSET, freshIndex(options.settings))
  addPages(pages, STORE_OFFSET + INDEX_BYTES, programSlot(bytecode))
  return formatUf2(pages)
}

export function checkFitsFlash(bytecode: Buffer): void {
  if (bytecode.length <= MAX_PROGRAM_BYTES) return
  throw new InputError(
    `the game and its content take ${bytecode.length} bytes; the limit of the board's flash is ${MAX_PROGRAM_BYTES}`,
  )
}
