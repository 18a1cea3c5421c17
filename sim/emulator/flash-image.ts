import { existsSync } from "node:fs"
import { readBytes } from "../../tools/files"
import { INDEX_BYTES, STORE_OFFSET } from "../../tools/image/store"
import { copyToFlash, erased, type FlashPages } from "../../tools/image/uf2"
import { InputError } from "../../tools/input-error"
import { FLASH_BYTES } from "./emulated-board"

/**
 * The flash of a console onto which `image` is copied. If `savedPath` already holds that very
 * image, nothing is copied: the run is a power cycle, and the scores are still there.
 */
export function flashWith(image: FlashPages, savedPath?: string): Uint8Array {
  const flash =
    savedPath !== undefined && existsSync(savedPath)
      ? readBytes(savedPath, FLASH_BYTES)
      : erased(FLASH_BYTES)
  if (flash.length !== FLASH_BYTES)
    throw new InputError(`${savedPath}: not a flash file written by --flash`)
  if ([...image.keys()].some((offset) => offset >= FLASH_BYTES))
    throw new InputError("the image is larger than the emulated 2 MB of flash")
  const isSettings = (offset: number): boolean =>
    offset >= STORE_OFFSET && offset < STORE_OFFSET + INDEX_BYTES
  const isInstalled = [...image].every(
    ([offset, page]) =>
      isSettings(offset) || page.equals(flash.subarray(offset, offset + page.length)),
  )
  if (!isInstalled) copyToFlash(image, flash)
  return flash
}
