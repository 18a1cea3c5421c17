// Reads a user's JSON against a schema. Every fault names the file, the line and the key.
import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser"
import * as z from "zod"
import { errorAt, type InputError } from "../input-error"
import { nearestTo } from "../nearest"
import { causeOf } from "./causes"
import { type KeyPath, KeyMatcher, nameOf, type Shape } from "./keys"

/** A message of its own follows the key's name, so it reads like "must be even". */
export type Schema<Value = unknown> = z.ZodType<Value>

export interface JsonFile<Value> {
  value: Value
  /** Of keys that were ignored, each as "file:line: cause". */
  warnings: string[]
  /** For a fault that the schema cannot see: an error on that key's line. */
  errorAt(path: KeyPath, cause: string): InputError
}

/** Keys match in any letter case. Unknown ones are left out, with a warning; `$schema`, without. */
export function parseJson<Value>(
  file: string,
  text: string,
  schema: Schema<Value>,
): JsonFile<Value> {
  const lineAt = (offset: number): number => text.slice(0, offset).split("\n").length
  const tree = parseSyntax(text, (offset, cause) => errorAt(file, lineAt(offset), cause))
  const keys = new KeyMatcher()
  const shape = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }) as Shape
  const result = schema.safeParse(keys.read(tree, [shape], []), { error: causeOf })
  const errorAtKey = (path: KeyPath, cause: string): InputError =>
    errorAt(file, lineAt(keys.offsetOf(path)), cause)
  if (!result.success) {
    const { path, message } = result.error.issues[0]
    throw errorAtKey(path, `${nameOf(path)} ${message}${misspellingOf(path, keys)}`)
  }
  return {
    value: result.data,
    warnings: keys.ignored.map(({ offset, cause }) => `${file}:${lineAt(offset)}: ${cause}`),
    errorAt: errorAtKey,
  }
}

function parseSyntax(text: string, fail: (offset: number, cause: string) => Error): Node {
  const errors: ParseError[] = []
  let tree: Node | undefined
  try {
    tree = parseTree(text, errors, { disallowComments: true })
  } catch {
    throw fail(0, "not valid JSON (nested too deeply)")
  }
  if (tree && errors.length === 0) return tree
  throw fail(errors[0].offset, `not valid JSON, or cut short (${explain(errors[0], text)})`)
}

function explain({ error, offset }: ParseError, text: string): string {
  const [before, after] = [text.slice(0, offset).trimEnd(), text.slice(offset).trimEnd()]
  if (!before && !after) return "the file is empty"
  if (before.endsWith(",") && /^[\]}]/.test(after)) return `a comma before the closing ${after[0]}`
  if (/^\/[/*]/.test(after)) return "JSON has no comments"
  if (/^['‘’“”]/.test(after)) return `a text needs straight double quotes, not ${after[0]}`
  const cause = printParseErrorCode(error).replace(/\B(?=[A-Z])/g, " ")
  const place = after ? JSON.stringify(after.slice(0, 12).split("\n")[0]) : "the end"
  return `${cause.toLowerCase()} at ${place}`
}

/** A key that is missing is often there under a wrong spelling. */
function misspellingOf(path: KeyPath, keys: KeyMatcher): string {
  if (keys.has(path)) return ""
  const written = nearestTo(String(path.at(-1)), keys.unknownIn(path.slice(0, -1)))
  return written ? `; is ${JSON.stringify(written)} meant to be it?` : ""
}
