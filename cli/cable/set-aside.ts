import { existsSync } from "node:fs"
import { join } from "node:path"
import { readText, writeWhole } from "../../tools/files"
import { dataFolder } from "../../tools/folders"
import { formatSavedFlash } from "../../tools/saves/saved-flash"
import type { Settings } from "../../tools/saves/store-index"

/** Copies a console's saves to a file that nothing replaces, unless one has them already. */
export function setAside(settings: Settings): string {
  const text = formatSavedFlash(settings)
  for (let number = 1; ; number++) {
    const path = join(dataFolder(), "consoles", `saves-${number}.txt`)
    if (!existsSync(path)) writeWhole(path, text)
    if (readText(path) === text) return path
  }
}
