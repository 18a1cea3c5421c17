import { homedir } from "node:os"
import { join } from "node:path"
import { fileURLToPath } from "node:url"

/** The package's own folder. Once installed it is read-only to us. */
export const PROJECT_ROOT: string = fileURLToPath(new URL("..", import.meta.url))

/** For what can be made again: bytecode and downloaded firmware. */
export function cacheFolder(): string {
  return userFolder("XDG_CACHE_HOME", ".cache", "Library/Caches", "LOCALAPPDATA")
}

/** For what cannot: the terminal player's scores. */
export function dataFolder(): string {
  return userFolder("XDG_DATA_HOME", ".local/share", "Library/Application Support", "APPDATA")
}

function userFolder(
  xdgVariable: string,
  unix: string,
  mac: string,
  windowsVariable: string,
): string {
  const base =
    process.env[xdgVariable] ||
    (process.platform === "win32" && process.env[windowsVariable]) ||
    join(homedir(), process.platform === "darwin" ? mac : unix)
  return join(base, "ouroboros")
}
