// A folder that `ouroboros new` made, or one like it.
import { existsSync, readFileSync } from "node:fs"
import { join, resolve } from "node:path"
import { fileURLToPath } from "node:url"
import { gameAssetsModule } from "../assets/asset-modules"
import { isFolder, readBytes, writeWhole } from "../files"
import { InputError } from "../input-error"
import { orElse } from "../or-else"

export const GAME_MODULE = "src/game.ts"
export const ASSETS_MODULE = "src/assets.ts"
const BANNER = "// Generated from assets/ by every build and test run. Edit those files instead.\n"

export function checkGameFolder(folder: string): void {
  if (!isFolder(folder)) throw new InputError(`${folder}: is a file; give the game's folder`)
  if (!existsSync(join(folder, GAME_MODULE)))
    throw new InputError(`${folder}: has no ${GAME_MODULE}; \`ouroboros new\` starts a game`)
  // To the compiler, a file that cannot be read is only a missing module.
  readBytes(join(folder, GAME_MODULE), Infinity)
}

/**
 * Compiles a game's assets/ and returns the source, which it also writes to src/assets.ts for
 * editors and tests. A file there that is not the generated one is never overwritten.
 */
export function refreshAssets(gameFolder: string | URL): string {
  const folder = gameFolder instanceof URL ? fileURLToPath(gameFolder) : gameFolder
  const source = BANNER + gameAssetsModule(resolve(folder, "assets"))
  const path = join(folder, ASSETS_MODULE)
  const old = orElse(() => readFileSync(path, "utf8"), "")
  if (old !== "" && !old.includes(BANNER.trim()))
    throw new InputError(`${path}: the build writes this file from assets/; rename yours`)
  // In a folder that cannot be written, the build still has the text.
  if (old !== source) orElse(() => writeWhole(path, source), undefined)
  return source
}
