// The USB drive that an RP2040 shows when it starts with BOOTSEL held.
import { closeSync, fsyncSync, openSync, readdirSync, readFileSync, writeSync } from "node:fs"
import { join } from "node:path"
import { fileError } from "../files"
import { InputError } from "../input-error"

const CHUNK_BYTES = 32 * 1024
const BLOCK_BYTES = 512
const POLL_INTERVAL_MS = 250

/** The questions that we ask of the file system. Each answers with nothing if it cannot. */
export interface Disk {
  list(folder: string): string[]
  read(file: string): string
}

const REAL_DISK: Disk = {
  list: (folder) => orElse(() => readdirSync(folder), []),
  read: (file) => orElse(() => readFileSync(file, "latin1"), ""),
}

export function isRp2040Drive(folder: string, disk: Disk = REAL_DISK): boolean {
  return /Board-ID: RPI-RP2\b/.test(disk.read(join(folder, "INFO_UF2.TXT")))
}

export function findDrives(platform: NodeJS.Platform, disk: Disk = REAL_DISK): string[] {
  return [...new Set(mountPoints(platform, disk))].filter((folder) => isRp2040Drive(folder, disk))
}

function mountPoints(platform: NodeJS.Platform, disk: Disk): string[] {
  if (platform === "win32") return [..."DEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `${letter}:\\`)
  if (platform === "darwin") return disk.list("/Volumes").map((name) => `/Volumes/${name}`)
  return disk
    .read("/proc/mounts")
    .split("\n")
    .map((line) => line.split(" "))
    .filter(([, , type]) => ["vfat", "msdos", "fuseblk"].includes(type))
    .map(([, folder]) =>
      folder.replace(/\\([0-7]{3})/g, (_, octal: string) =>
        String.fromCharCode(parseInt(octal, 8)),
      ),
    )
}

/** Looks until there is one drive. `onWaiting` is called once, if it is not there at first. */
export async function waitForDrive(
  look: () => string[],
  timeoutMs: number,
  onWaiting: () => void,
  sleep: (ms: number) => Promise<void> = (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
): Promise<string> {
  for (let waitedMs = 0; ; waitedMs += POLL_INTERVAL_MS) {
    const drives = look()
    if (drives.length > 1)
      throw new InputError(`several RPI-RP2 drives (${drives.join(", ")}); choose one with --drive`)
    if (drives.length === 1) return drives[0]
    if (waitedMs >= timeoutMs)
      throw new InputError("no RPI-RP2 drive appeared; if it is mounted, name it with --drive")
    if (waitedMs === 0) onWaiting()
    await sleep(POLL_INTERVAL_MS)
  }
}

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
    throw fileError(path, error)
  }
}

/** The chip restarts as the last block lands, so from then on a vanished drive means success. */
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
    const isFull = (error as NodeJS.ErrnoException).code === "ENOSPC"
    if (offset !== lastBlock || isFull) {
      const percent = Math.floor((100 * offset) / image.length)
      throw fileError(
        `the copy failed at ${percent}%; hold BOOTSEL, reconnect and flash again`,
        error,
      )
    }
  } finally {
    orElse(() => file.close(), undefined)
  }
  onProgress(1)
}

function orElse<Value>(attempt: () => Value, fallback: Value): Value {
  try {
    return attempt()
  } catch {
    return fallback
  }
}
