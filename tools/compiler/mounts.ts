// The compiler sees the project as the whole world. A user's files appear in it under own/, by
// their full paths, and this package under node_modules/, where their imports look for it.
import { existsSync, readFileSync } from "node:fs"
import { isAbsolute, posix, relative, resolve, sep } from "node:path"
import { PROJECT_ROOT } from "../folders"
import { orElse } from "../or-else"
import { decodeText } from "../text-encoding"

const OWN = "own/"
const PACKAGE = "node_modules/ouroboros-snake/"

/** Where the compiler finds a file of the user's. */
export function mountedPath(path: string): string {
  return posix.join(OWN, resolve(path).replaceAll(sep, "/"))
}

/** How the user would name one of the compiler's paths. */
export function shownPath(path: string): string {
  if (!path.startsWith(OWN)) return path
  return relative(process.cwd(), realPathOf(path))
}

/** The text that the compiler finds at one of its paths, if any. */
export function readMounted(path: string): string | undefined {
  if (path.startsWith(PACKAGE)) return reExport(path)
  // The compiler carries its own library, and would bake a stray .env file into the program.
  if (!/\.tsx?$/.test(path) || /^\.\.|(^|\/)node_modules\//.test(path)) return undefined
  return orElse(() => decodeText(readFileSync(realPathOf(path))), undefined)
}

function realPathOf(path: string): string {
  if (!path.startsWith(OWN)) return PROJECT_ROOT + path
  const rest = path.slice(OWN.length)
  return isAbsolute(rest) ? rest : `/${rest}`
}

/** Leads to the project's own copy of a module, so that the program does not hold two. */
function reExport(path: string): string | undefined {
  const name = path.slice(PACKAGE.length)
  const module = name === "engine.ts" ? "src/engine/index.ts" : name
  if (!module.endsWith(".ts") || !existsSync(PROJECT_ROOT + module)) return undefined
  const fromThere = posix.relative(posix.dirname(`/${path}`), `/${module}`)
  return `export * from ${JSON.stringify(fromThere.replace(/\.ts$/, ""))}`
}
