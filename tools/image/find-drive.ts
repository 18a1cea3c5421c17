// Finds the USB drive that an RP2040 shows in its bootloader.
import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { InputError } from "../input-error"
import { orElse } from "../or-else"

const POLL_INTERVAL_MS = 250
/** Under WSL, a Windows drive is mounted as one of the last three. */
const DRIVE_FILE_SYSTEMS = ["vfat", "msdos", "fuseblk", "drvfs", "9p", "virtiofs"]

/** The questions that we ask of the file system. Each answers with nothing if it cannot. */
export interface Disk {
  list(folder: string): string[]
  read(file: string): string
}

const REAL_DISK: Disk = {
  list: (folder) => orElse(() => readdirSync(folder), []),
  read: (file) => orElse(() => readFileSync(file, "latin1"), ""),
}

export function findDrives(platform: NodeJS.Platform, disk: Disk = REAL_DISK): string[] {
  return drivesAmong([...new Set(mountPoints(platform, disk))], disk)
}

/** Those that are RP2040 drives. If there is only an RP2350, waiting would not help. */
export function drivesAmong(folders: string[], disk: Disk = REAL_DISK): string[] {
  const withId = (id: string): string[] =>
    folders.filter(
      (folder) => /Board-ID: (\S+)/.exec(disk.read(join(folder, "INFO_UF2.TXT")))?.[1] === id,
    )
  const drives = withId("RPI-RP2")
  const [unsupported] = drives.length ? [] : withId("RP2350")
  if (!unsupported) return drives
  throw new InputError(
    `${unsupported}: this is an RP2350 (a Pico 2), which is not supported: DeviceScript's firmware needs an RP2040`,
  )
}

/** WSL mounts only the drives that were there when it started. */
export function mountingAdvice(disk: Disk = REAL_DISK): string | undefined {
  if (!/microsoft/i.test(disk.read("/proc/version"))) return undefined
  return "Under WSL, mount the drive once Windows shows it. For E:, run: sudo mkdir -p /mnt/e && sudo mount -t drvfs E: /mnt/e"
}

function mountPoints(platform: NodeJS.Platform, disk: Disk): string[] {
  if (platform === "win32") return [..."DEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `${letter}:\\`)
  if (platform === "darwin") return disk.list("/Volumes").map((name) => `/Volumes/${name}`)
  return disk
    .read("/proc/mounts")
    .split("\n")
    .map((line) => line.split(" "))
    .filter(([, , type]) => DRIVE_FILE_SYSTEMS.includes(type))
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
