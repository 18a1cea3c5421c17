import { basename, resolve } from "node:path"
import { type FSWatcher, watch } from "chokidar"

/** An editor's save, or a checkout, is several changes in a row. */
const QUIET_MS = 30

/** Calls `onChange` when a file under these paths changes. Hidden files and libraries do not count. */
export function watchFolders(paths: string[], onChange: () => void): FSWatcher {
  const roots = paths.map((path) => resolve(path))
  const ignored = (path: string): boolean =>
    !roots.includes(resolve(path)) && /^(\.|node_modules$)/.test(basename(path))
  let timer: NodeJS.Timeout | undefined
  // It polls, since events stop for good when a watched folder is replaced, and some drives send none.
  const options = { usePolling: true, interval: 100, binaryInterval: 100, atomic: false }
  return watch(roots, {
    ...options,
    ignored,
    ignoreInitial: true,
    ignorePermissionErrors: true,
  }).on("all", () => {
    clearTimeout(timer)
    timer = setTimeout(onChange, QUIET_MS)
  })
}
