import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"

/**
 * Makes the one folder that holds a run's scratch folders, and is removed when the run ends.
 * Vitest calls this before it starts its workers, since it kills them rather than let them exit.
 */
export function setup() {
  if (process.env.OUROBOROS_SCRATCH) return
  const root = mkdtempSync(join(tmpdir(), "ouroboros-"))
  // Ahead of Vitest's own listener, which on Ctrl+C lets no later one run.
  process.prependListener("exit", () =>
    rmSync(root, { recursive: true, force: true, maxRetries: 3 }),
  )
  process.env.OUROBOROS_SCRATCH = root
}

export function scratchFolder() {
  setup()
  return mkdtempSync(join(process.env.OUROBOROS_SCRATCH, "ouroboros test "))
}

export function writeScratch(name, content) {
  const path = join(scratchFolder(), name)
  writeFileSync(path, content)
  return path
}
