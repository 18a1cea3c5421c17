import { basename, resolve } from "node:path"
import { type FSWatcher, watch } from "chokidar"

/** An editor's save, or a checkout, is several changes in a row. */
const QUIET_MS = 30
/** Events stop for good when a watched folder is replaced, and some drives send none. */
const POLLING = { usePolling: true, interval: 100, binaryInterval: 100 }

/**
 * Calls `onChange` when a file under these paths changes, from the time that this resolves. Hidden
 * files and libraries do not count.
 */
export async function watchFolders(paths: string[], onChange: () => void): Promise<FSWatcher> {
  const roots = paths.map((path) => resolve(path))
  const ignored = (path: string): boolean =>
    !roots.includes(resolve(path)) && /^(\.|node_modules$)/.test(basename(path))
  const watcher = watch(roots, { ...POLLING, ignored, ignoreInitial: true })
  let timer: NodeJS.Timeout | undefined
  watcher.on("all", () => {
    clearTimeout(timer)
    timer = setTimeout(onChange, QUIET_MS)
  })
  // The build says what is wrong with a file that cannot be read.
  watcher.on("error", () => {})
  await new Promise<void>((ready) => watcher.once("ready", ready))
  return watcher
}
