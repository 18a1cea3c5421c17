import { createHash } from "node:crypto"
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs"
import { join } from "node:path"
import { writeWhole } from "./files"
import { cacheFolder } from "./folders"
import { orElse } from "./or-else"

const MAX_ENTRIES = 80

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex")
}

/**
 * What `make` returns, from the user's cache if it was once made from the same `inputs` and
 * `isCurrent` has no objection. An entry opens with its digest, so a damaged one is made again.
 * Each `shelf` has its own limit on entries.
 */
export function remember(
  inputs: string[],
  make: () => string,
  isCurrent: (value: string) => boolean = () => true,
  shelf: string = "built",
): string {
  const folder = join(cacheFolder(), shelf)
  const path = join(folder, digest(inputs.join("\0")))
  const entry = orElse(() => readFileSync(path, "utf8"), "")
  const stored = entry.slice(entry.indexOf("\n") + 1)
  if (entry.startsWith(`${digest(stored)}\n`) && isCurrent(stored)) return stored
  const value = make()
  try {
    writeWhole(path, `${digest(value)}\n${value}`)
    forgetOldest(folder)
  } catch {
    // A cache that cannot be written only costs time.
  }
  return value
}

function forgetOldest(folder: string): void {
  const newestFirst = readdirSync(folder)
    .map((name) => join(folder, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)
  for (const path of newestFirst.slice(MAX_ENTRIES)) rmSync(path, { force: true })
}
