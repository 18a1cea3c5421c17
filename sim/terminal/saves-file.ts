import { copyFileSync, existsSync } from "node:fs"
import { join } from "node:path"
import { readText, writeWhole } from "../../tools/files"
import { dataFolder } from "../../tools/folders"
import type { SavePlace } from "../vm/shared-saves"

/** The terminal's saves.txt. What is set aside goes beside it, as in saves.damaged-1.txt. */
export function savesFile(folder: string = dataFolder()): SavePlace {
  const path = join(folder, "saves.txt")
  return {
    name: path,
    read: () => (existsSync(path) ? readText(path) : undefined),
    write: (text) => writeWhole(path, text),
    setAside: (text, reason) => {
      for (let number = 1; ; number++) {
        const copy = join(folder, `saves.${reason}-${number}.txt`)
        if (!existsSync(copy)) copyFileSync(path, copy)
        if (readText(copy) === text) return `in ${copy}`
      }
    },
  }
}
