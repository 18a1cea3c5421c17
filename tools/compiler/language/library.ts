// Where the files of ../library/ enter a program.
import { readdirSync } from "node:fs"
import { PROJECT_ROOT } from "../../folders"

export const LIBRARY_FOLDER = "tools/compiler/library/"
export const DECLARATIONS_FILE = `${LIBRARY_FOLDER}members.d.ts`
/** The compiler starts from the entry point, and from every .d.ts in this folder. */
export const CORE_FOLDER = "node_modules/@devicescript/core/src/"

/** Adds a file to the compiler's own, which leads it to ours. */
export function addLibrary(prelude: Record<string, string>): void {
  const references = readdirSync(PROJECT_ROOT + LIBRARY_FOLDER)
    .filter((name) => name.endsWith(".ts"))
    .sort()
    .map((name) => `/// <reference path="../../../../${LIBRARY_FOLDER}${name}" />`)
  prelude[`${CORE_FOLDER}ouroboros.d.ts`] = references.join("\n")
  // Its functions take their types from the declarations, which fails once those are overloaded.
  prelude[`${CORE_FOLDER}array.ts`] = `// @ts-nocheck\n${prelude[`${CORE_FOLDER}array.ts`]}`
}
