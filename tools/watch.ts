import { basename, dirname, resolve, sep } from "node:path"
import { type FSWatcher, watch } from "chokidar"

/** An editor's save, or a checkout, is several changes in a row. */
const QUIET_MS = 30
const NOT_SOURCE = /^(\.|node_modules$)/
/** Shared and mounted drives send no events. */
const POLLING = { usePolling: true, interval: 100, binaryInterval: 100 }

/**
 * Calls `onChange` when a file under these paths changes, from the time that this resolves. Hidden
 * files and libraries do not count.
 */
export async function watchFolders(paths: string[], onChange: () => void): Promise<FSWatcher> {
  const roots = paths.map((path) => resolve(path))
  // Each is watched from the folder above, so that it is still seen if it goes and comes back.
  const parents = roots.map((root) => dirname(root))
  const ignored = (given: string): boolean => {
    const path = resolve(given)
    if ([...roots, ...parents].includes(path)) return false
    return !roots.some((root) => path.startsWith(root + sep)) || NOT_SOURCE.test(basename(path))
  }
  const watcher = watch(parents, { ...POLLING, ignored, ignoreInitial: true })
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
