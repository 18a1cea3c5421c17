// The compiler's errors and warnings, as one line each.
import { type Diagnostic, ts } from "./internals"
import { isOwn, shownPath } from "./mounts"

/** TypeScript's own advice, to change `lib` or to install types, cannot help. */
const MISSING_NAME = /^Cannot find name '(\w+)'\./
const MISSING_MEMBER =
  /^Property '(\w+)' does not exist on type '(Math|JSON|Buffer|typeof Buffer|typeof console|\w+Constructor|string|number|"[^]*"|[-\d.]+|[^']*\[\])'\./

/** On Node, every function or every object has these. */
const MISSING_EVERYWHERE = /^Property '(call|apply|bind|hasOwnProperty)' does not exist on type/

const INSTEAD: [names: RegExp, advice: string][] = [
  [/^(Weak)?(Map|Set)$/, "use an object or an array"],
  [/^(\w+\d+(Clamped)?Array|ArrayBuffer|DataView)$/, "use a Buffer or an array"],
  [/^(Date|performance)$/, "use stage.clock.nowMs()"],
  [/^(RegExp|match|matchAll|search)$/, "use indexOf, split or replaceAll with a string"],
  [/^(entries|keys|values)$/, "use a for loop with an index"],
  [/^(call|apply|bind)$/, "call the function, or wrap the call in an arrow function"],
  [/^hasOwnProperty$/, "write object[key] !== undefined"],
  [/^localeCompare$/, "compare with <"],
  [/^(all|race|resolve|reject)$/, "await each async call where it is made"],
]
const SEE_MANUAL = "see docs/your-own-game.md for what it has"

export function errorsAmong(diagnostics: Diagnostic[]): string[] {
  const errors = diagnostics.filter(({ category }) => category === ts.DiagnosticCategory.Error)
  // After the type check has refused a name, the emitter trips over it too.
  const isFirstThere = (error: Diagnostic, at: number): boolean =>
    errors.findIndex((other) => placeOf(other) === placeOf(error)) === at
  return inOrder(errors.filter(isFirstThere)).map((error) => `${placeOf(error)}: ${causeOf(error)}`)
}

/** Their paths are the compiler's, since they are kept in the cache. */
export function warningsAmong(diagnostics: Diagnostic[]): Warning[] {
  const warnings = diagnostics.filter(
    ({ category, filename }) => category === ts.DiagnosticCategory.Warning && isOwn(filename),
  )
  const all = inOrder(warnings).map((each): Warning => [each.filename, each.line, causeOf(each)])
  return [...new Map(all.map((warning) => [warning.join(), warning])).values()]
}

export type Warning = [file: string, line: number, cause: string]

function inOrder(diagnostics: Diagnostic[]): Diagnostic[] {
  return diagnostics.toSorted(
    (a, b) => a.filename.localeCompare(b.filename) || a.line - b.line || a.column - b.column,
  )
}

function placeOf({ filename, line, column }: Diagnostic): string {
  return `${shownPath(filename)}:${line}:${column}`
}

function causeOf({ messageText }: Diagnostic): string {
  const cause = ts.flattenDiagnosticMessageText(messageText, "\n").replace(/\s*\n\s*/g, " ")
  const [, member, owner] = MISSING_MEMBER.exec(cause) ?? MISSING_EVERYWHERE.exec(cause) ?? []
  const name = member ?? MISSING_NAME.exec(cause)?.[1]
  const advice = name && INSTEAD.find(([names]) => names.test(name))?.[1]
  if (!advice && !member && !/Do you need to/.test(cause)) return cause
  if (!name) return cause.replace(/ Do you need to.*/, "")
  const missing = owner ? `${name} on ${owner.replace(/^typeof |Constructor$/, "")}` : name
  return `the console's library has no ${missing}; ${advice ?? SEE_MANUAL}`
}
