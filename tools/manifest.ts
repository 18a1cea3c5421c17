import { join } from "node:path"
import { isObject, parseJson, readText } from "./files"
import { PROJECT_ROOT } from "./folders"
import { InputError } from "./input-error"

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

export function readManifest(path: string = join(PROJECT_ROOT, "devicescript.json")): Manifest {
  const manifest = parseJson(path, readText(path))
  const need = (condition: unknown, what: string): void => {
    if (!condition) throw new InputError(`${path}: needs ${what}`)
  }
  need(isObject(manifest) && Array.isArray(manifest.boards), 'a list of "boards"')
  const { simulator, headless, boards, defaultBoard, examples = [] } = manifest as Manifest
  for (const [index, target] of [simulator, headless, ...boards, ...examples].entries()) {
    const where = ['"simulator"', '"headless"'][index] ?? JSON.stringify(target)
    need(typeof target?.entry === "string", `an "entry" for ${where}`)
    need(typeof target.codeBudgetBytes === "number", `a "codeBudgetBytes" for ${where}`)
  }
  need(
    boards.every(({ id, name }) => typeof id === "string" && typeof name === "string"),
    'an "id" and a "name" for each board',
  )
  need(
    boards.some(({ id }) => id === defaultBoard),
    'a "defaultBoard" that is one of its boards',
  )
  return { simulator, headless, boards, defaultBoard, examples }
}
