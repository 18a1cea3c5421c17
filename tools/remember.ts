import { createHash } from "node:crypto"
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs"
import { join } from "node:path"
import { writeWhole } from "./files"
import { cacheFolder } from "./folders"

const MAX_ENTRIES = 40

/** What `make` returns, from the user's cache if it was once made from the same `inputs`. */
export function remember(inputs: string[], make: () => string): string {
  const folder = join(cacheFolder(), "built")
  const key = createHash("sha256").update(inputs.join("\0")).digest("hex")
  try {
    return readFileSync(join(folder, key), "utf8")
  } catch {
    const value = make()
    try {
      writeWhole(join(folder, key), value)
      forgetOldest(folder)
    } catch {
      // A cache that cannot be written only costs time.
    }
    return value
  }
}

function forgetOldest(folder: string): void {
  const newestFirst = readdirSync(folder)
    .map((name) => join(folder, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)
  for (const path of newestFirst.slice(MAX_ENTRIES)) rmSync(path, { force: true })
}
