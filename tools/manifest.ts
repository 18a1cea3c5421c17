import { join } from "node:path"
import { z } from "zod"
import { type BoardTarget, shippedTarget } from "./boards/board-target"
import { readText } from "./files"
import { PROJECT_ROOT } from "./folders"
import { parseJson, type Schema } from "./json/parse-json"
import type { Target } from "./target"

export type { BoardTarget, Target }

/** devicescript.json. */
interface ManifestFile {
  simulator: Target
  headless: Target
  /** Plays one maze from the page's editor or from a link. */
  trial: Target
  defaultBoard: string
  /** Each has a file in boards/. */
  boardIds: string[]
  boardCodeBudgetBytes: number
  examples: Target[]
}

export interface Manifest extends ManifestFile {
  readonly boards: BoardTarget[]
}

const target = z.object({ entry: z.string(), codeBudgetBytes: z.int().positive() })

const manifestSchema: Schema<ManifestFile> = z
  .object({
    simulator: target,
    headless: target,
    trial: target,
    defaultBoard: z.string(),
    boardIds: z.array(z.string()),
    boardCodeBudgetBytes: z.int().positive(),
    examples: z.array(target).default([]),
  })
  .refine(({ boardIds, defaultBoard }) => boardIds.includes(defaultBoard), {
    path: ["defaultBoard"],
    error: "must be one of the boards",
  })

export function readManifest(path: string = join(PROJECT_ROOT, "devicescript.json")): Manifest {
  const { value, warnings } = parseJson(path, readText(path), manifestSchema)
  for (const warning of warnings) console.warn(`warning: ${warning}`)
  return {
    ...value,
    // Read on demand, since most commands need none.
    get boards(): BoardTarget[] {
      return value.boardIds.map((id) => shippedTarget(id, value.boardCodeBudgetBytes))
    },
  }
}
