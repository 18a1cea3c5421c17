import { join } from "node:path"
import type { FSWatcher } from "chokidar"
import { pathsOf } from "../tools/assets/content"
import type { BuildChoices } from "../tools/build-program"
import { PROJECT_ROOT } from "../tools/folders"
import { gameFolders } from "../tools/games/games-module"
import { watchFolders } from "../tools/watch"

const OUR_FOLDERS = ["src", "hal", "assets"]

/** What --watch does. `more` are further files that the build reads. */
export function watchSources(
  own: BuildChoices,
  onChange: () => void,
  ...more: string[]
): Promise<FSWatcher> {
  const ours = OUR_FOLDERS.map((folder) => join(PROJECT_ROOT, folder))
  return watchFolders([...ours, ...pathsOf(own), ...gameFolders(own.game), ...more], onChange)
}
