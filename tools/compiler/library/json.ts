import { ObjectConstructor_keys } from "./object"

const MAX_INDENT = 10

/** The VM's SyntaxError has no name, and is not an Error. */
export function JSON_parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (cause) {
    const error = new Error((cause as Error).message)
    error.name = "SyntaxError"
    throw error
  }
}

/** The VM's writes "undefined", and in the simulator it garbles accents. */
export function JSON_stringify(
  value: unknown,
  _replacer?: null,
  indent?: number,
): string | undefined {
  return jsonOf(value, indent >= 1 ? "          ".slice(0, Math.min(indent, MAX_INDENT)) : "", "")
}

function jsonOf(value: unknown, step: string, margin: string): string | undefined {
  if (value === undefined || typeof value === "function") return undefined
  if (typeof value === "string") return quoted(value)
  if (typeof value !== "object" || value === null) return JSON.stringify(value)
  const parts: string[] = []
  const isList = Array.isArray(value)
  if (isList) for (const item of value) parts.push(jsonOf(item, step, margin + step) ?? "null")
  else
    for (const key of ObjectConstructor_keys(value as Record<string, unknown>)) {
      const text = jsonOf((value as Record<string, unknown>)[key], step, margin + step)
      if (text) parts.push(quoted(key) + (step ? ": " : ":") + text)
    }
  const end = step && parts.length > 0 ? "\n" + margin : ""
  const start = end && end + step
  return (isList ? "[" : "{") + start + parts.join("," + start) + end + (isList ? "]" : "}")
}

function quoted(text: string): string {
  if (text.byteLength === text.length) return JSON.stringify(text)
  let inside = ""
  for (const character of text)
    inside += character.byteLength > 1 ? character : JSON.stringify(character).slice(1, -1)
  return '"' + inside + '"'
}
