import { copyFileSync, existsSync } from "node:fs"
import { join } from "node:path"
import { readText, writeWhole } from "../../tools/files"
import { dataFolder } from "../../tools/folders"
import type { SavePlace } from "../vm/save-keeper"

/** The terminal's saves.txt. Damaged text goes beside it, in saves.damaged-N.txt. */
export function savesFile(folder: string = dataFolder()): SavePlace {
  const path = join(folder, "saves.txt")
  return {
    name: path,
    read: () => (existsSync(path) ? readText(path) : undefined),
    write: (text) => writeWhole(path, text),
    setAside: (text) => {
      for (let number = 1; ; number++) {
        const copy = join(folder, `saves.damaged-${number}.txt`)
        if (!existsSync(copy)) copyFileSync(path, copy)
        if (readText(copy) === text) return `in ${copy}`
      }
    },
  }
}
