// Tells a game's editor and `tsc` what the console's library has, from the compiler's own typings.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { CLI_VERSION } from "../compiler/cli-bundle"
import { loadCompiler } from "../compiler/internals"
import { CORE_FOLDER, DECLARATIONS_FILE } from "../compiler/language/library"
import { writeWhole } from "../files"
import { PROJECT_ROOT } from "../folders"
import { orElse } from "../or-else"
import { remember } from "../remember"

export const TYPINGS_FILE = "console.d.ts"
const BANNER = "// The console's library, for src/tsconfig.json. Each build writes this file."
const CORE_TYPINGS = ["corelib.d.ts", "devicescript-lib.d.ts", "devicescript-core.d.ts"]
/** Without these, a TypeScript newer than the compiler's refuses `for...of` and `...`. */
const FOR_NEWER_TYPESCRIPT = `
interface Iterable<T, TReturn = any, TNext = any> { [Symbol.iterator](): IterableIterator<T> }
interface IterableIterator<T> { next(): { done?: false; value: T } }
`

export function writeTypings(folder: string): void {
  writeWhole(join(folder, TYPINGS_FILE), typings())
}

/** Keeps them in step with the package, in a game that has them. */
export function refreshTypings(folder: string): void {
  const old = orElse(() => readFileSync(join(folder, TYPINGS_FILE), "utf8"), "")
  if (old.includes(BANNER) && old !== typings()) orElse(() => writeTypings(folder), undefined)
}

function typings(): string {
  const ours = readFileSync(PROJECT_ROOT + DECLARATIONS_FILE, "utf8")
  // Loading the compiler takes a second.
  const core = remember([CLI_VERSION, ...CORE_TYPINGS], () => {
    const files = loadCompiler().preludeFiles()
    return CORE_TYPINGS.map((name) => files[CORE_FOLDER + name]).join("\n")
  })
  return `${BANNER}\n${core.replace(/^\/\/\/ <reference .*\n/gm, "")}\n${ours}${FOR_NEWER_TYPESCRIPT}`
}
