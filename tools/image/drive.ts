// Copies an image to the drive of an RP2040's bootloader.
import { closeSync, fsyncSync, openSync, writeSync } from "node:fs"
import { reasonOf } from "../files"
import { InputError } from "../input-error"
import { orElse } from "../or-else"

const CHUNK_BYTES = 32 * 1024
const BLOCK_BYTES = 512
const REPEAT = "enter the bootloader again and repeat this command"

export interface DriveFile {
  write(bytes: Buffer): void
  close(): void
}

export function openDriveFile(path: string): DriveFile {
  try {
    const descriptor = openSync(path, "w")
    return {
      write: (bytes) => {
        for (let offset = 0; offset < bytes.length;) offset += writeSync(descriptor, bytes, offset)
        fsyncSync(descriptor)
      },
      close: () => closeSync(descriptor),
    }
  } catch (error) {
    throw new InputError(
      `${path}: the drive cannot be written to (${reasonOf(error)}), so the console is unchanged; mount it writable for your user`,
    )
  }
}

/** The drive stays for a second after the last block lands, so only closing the file may fail. */
export function copyImage(
  image: Buffer,
  file: DriveFile,
  onProgress: (fraction: number) => void,
): void {
  const lastBlock = image.length - BLOCK_BYTES
  let offset = 0
  try {
    for (; offset < lastBlock; offset += CHUNK_BYTES) {
      file.write(image.subarray(offset, Math.min(offset + CHUNK_BYTES, lastBlock)))
      onProgress(offset / image.length)
    }
    offset = lastBlock
    file.write(image.subarray(lastBlock))
  } catch (error) {
    const percent = Math.floor((100 * offset) / image.length)
    throw new InputError(
      offset === lastBlock
        ? `the copy failed on its last block (${reasonOf(error)}), so it may be incomplete; unless the console now starts the game by itself, ${REPEAT}`
        : `the copy failed at ${percent}% (${reasonOf(error)}); ${REPEAT}`,
    )
  } finally {
    orElse(() => file.close(), undefined)
  }
  onProgress(1)
}
