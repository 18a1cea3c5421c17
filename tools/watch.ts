import { readdirSync, statSync } from "node:fs"
import { join } from "node:path"

const POLL_INTERVAL_MS = 300

/**
 * Calls `onChange` when a file under the folders changes. It polls because Node 20's recursive
 * watcher on Linux loses a file once an editor has replaced it.
 */
export function watchFolders(folders: string[], onChange: () => void): void {
  let last = fingerprint(folders)
  setInterval(() => {
    const current = fingerprint(folders)
    if (current === last) return
    last = current
    onChange()
  }, POLL_INTERVAL_MS)
}

function fingerprint(folders: string[]): string {
  return folders.map(fingerprintOf).join()
}

function fingerprintOf(path: string): string {
  try {
    const stats = statSync(path)
    if (!stats.isDirectory()) return `${path} ${stats.mtimeMs} ${stats.size}`
    const names = readdirSync(path).filter(
      (name) => !name.startsWith(".") && name !== "node_modules",
    )
    return fingerprint(names.map((name) => join(path, name)))
  } catch {
    return `${path} missing`
  }
}
