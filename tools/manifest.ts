import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { type BoardTarget, shippedTarget } from "./boards/board-target"
import type { SourceOverrides } from "./compiler/compile"
import { readText } from "./files"
import { PROJECT_ROOT } from "./folders"
import { type JsonFile, parseJson, type Schema } from "./json/parse-json"
import { remember } from "./remember"

export interface Target {
  entry: string
  codeBudgetBytes: number
  /** Files of this program that are not on disk. */
  sources?: SourceOverrides
}

export type { BoardTarget }

/** devicescript.json. */
interface ManifestFile {
  simulator: Target
  headless: Target
  defaultBoard: string
  /** Each has a file in boards/. */
  boardIds: string[]
  boardCodeBudgetBytes: number
  examples: Target[]
}

export interface Manifest extends ManifestFile {
  readonly boards: BoardTarget[]
}

const manifestSchema: Schema<ManifestFile> = (z) => {
  const target = z.object({ entry: z.string(), codeBudgetBytes: z.int().positive() })
  return z
    .object({
      simulator: target,
      headless: target,
      defaultBoard: z.string(),
      boardIds: z.array(z.string()),
      boardCodeBudgetBytes: z.int().positive(),
      examples: z.array(target).default([]),
    })
    .refine(({ boardIds, defaultBoard }) => boardIds.includes(defaultBoard), {
      path: ["defaultBoard"],
      error: "must be one of the boards",
    })
}

export function readManifest(path: string = join(PROJECT_ROOT, "devicescript.json")): Manifest {
  const text = readText(path)
  const check = (): string => JSON.stringify(parseJson(path, text, manifestSchema))
  // Remembered, so that a warm `play` need not load zod. The schema is in this file.
  const inputs = [path, text, readText(fileURLToPath(import.meta.url))]
  const { value, warnings }: JsonFile<ManifestFile> = JSON.parse(remember(inputs, check))
  for (const warning of warnings) console.warn(`warning: ${warning}`)
  return {
    ...value,
    // Read on demand, since most commands need none.
    get boards(): BoardTarget[] {
      return value.boardIds.map((id) => shippedTarget(id, value.boardCodeBudgetBytes))
    },
  }
}
