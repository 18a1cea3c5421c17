import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { readText } from "./files"
import { PROJECT_ROOT } from "./folders"
import { type JsonFile, parseJson, type Schema } from "./json/parse-json"
import { remember } from "./remember"

export interface Target {
  entry: string
  codeBudgetBytes: number
}

export interface BoardTarget extends Target {
  id: string
  name: string
}

/** devicescript.json. */
export interface Manifest {
  simulator: Target
  headless: Target
  defaultBoard: string
  boards: BoardTarget[]
  examples: Target[]
}

const manifestSchema: Schema<Manifest> = (z) => {
  const target = z.object({ entry: z.string(), codeBudgetBytes: z.int().positive() })
  return z
    .object({
      simulator: target,
      headless: target,
      defaultBoard: z.string(),
      boards: z.array(target.extend({ id: z.string(), name: z.string() })),
      examples: z.array(target).default([]),
    })
    .refine(({ boards, defaultBoard }) => boards.some(({ id }) => id === defaultBoard), {
      path: ["defaultBoard"],
      error: "must be one of the boards",
    })
}

export function readManifest(path: string = join(PROJECT_ROOT, "devicescript.json")): Manifest {
  const text = readText(path)
  const check = (): string => JSON.stringify(parseJson(path, text, manifestSchema))
  // Remembered, so that a warm `play` need not load zod. The schema is in this file.
  const inputs = [path, text, readText(fileURLToPath(import.meta.url))]
  const { value, warnings }: JsonFile<Manifest> = JSON.parse(remember(inputs, check))
  for (const warning of warnings) console.warn(`warning: ${warning}`)
  return value
}
