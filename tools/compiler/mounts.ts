// The compiler sees the project as the whole world. A user's files appear in it under own/, by
// their full paths, and this package under node_modules/, where their imports look for it.
import { existsSync, readFileSync } from "node:fs"
import { isAbsolute, posix, relative, resolve, sep } from "node:path"
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js"
import { PROJECT_ROOT } from "../folders"
import { orElse } from "../or-else"
import { tidyText } from "../text-encoding"

const OWN = "own/"
const PACKAGE = "node_modules/ouroboros-snake/"

/** The compiler gives these a meaning in a path, so a user's are disguised with private-use characters. */
const DISGUISES = [
  ["\\", "\uf05c"],
  ["node_modules", "node\uf05fmodules"],
]

/** Where the compiler finds a file of the user's. */
export function mountedPath(path: string): string {
  const plain = posix.join(OWN, resolve(path).replaceAll(sep, "/"))
  return DISGUISES.reduce((text, [real, disguise]) => text.replaceAll(real, disguise), plain)
}

export function isOwn(path: string): boolean {
  return path.startsWith(OWN)
}

/** How the user would name one of the compiler's paths. */
export function shownPath(path: string): string {
  if (!isOwn(path)) return path
  return relative(process.cwd(), realPathOf(path))
}

/** The text that the compiler finds at one of its paths, if any. */
export function readMounted(path: string): string | undefined {
  if (path.startsWith(PACKAGE)) return reExport(path)
  // The compiler carries its own library, and would bake a stray .env file into the program.
  if (!/\.tsx?$/.test(path) || /^\.\.|(^|\/)node_modules\//.test(path)) return undefined
  // As TypeScript reads it: UTF-8, unless a byte order mark says otherwise.
  return orElse(() => tidyText(legacyHookDecode(readFileSync(realPathOf(path)))), undefined)
}

function realPathOf(path: string): string {
  if (!isOwn(path)) return PROJECT_ROOT + path
  const rest = DISGUISES.reduce(
    (text, [real, disguise]) => text.replaceAll(disguise, real),
    path.slice(OWN.length),
  )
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
