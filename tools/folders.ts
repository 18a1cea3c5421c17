import { createRequire } from "node:module"
import { dirname, join } from "node:path"
import { fileURLToPath } from "node:url"
import envPaths from "env-paths"

const NAME = "ouroboros"

/**
 * The package's own folder. Once installed it is read-only to us. In the bundled command,
 * `import.meta.url` is that of bin/ouroboros.js, which lies as deep as this file.
 */
export const PROJECT_ROOT: string = fileURLToPath(new URL("..", import.meta.url))

/** For what cannot be imported: a library without types, or a file inside one. */
export const requirePackage: NodeJS.Require = createRequire(import.meta.url)

/** For what can be made again: bytecode and downloaded firmware. */
export function cacheFolder(): string {
  return userFolder(process.env.XDG_CACHE_HOME, "cache", "cache")
}

/** For what cannot: the terminal player's scores. */
export function dataFolder(): string {
  return userFolder(process.env.XDG_DATA_HOME, "data", "config")
}

/** Users' files are already where XDG says on every system, and a level above the library's on Windows. */
function userFolder(
  xdg: string | undefined,
  kind: "cache" | "data",
  onWindows: "cache" | "config",
): string {
  const paths = envPaths(NAME, { suffix: "" })
  return xdg
    ? join(xdg, NAME)
    : process.platform === "win32"
      ? dirname(paths[onWindows])
      : paths[kind]
}
