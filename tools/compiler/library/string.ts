import { clampIndex, endOf, entryOf, positionOf, unsignedOf, wholeOf } from "./indexes"

const SPACES =
  " \t\n\v\f\r\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000\ufeff"
/** The VM changes the case of A to Z only. */
const CAPITALS = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞŸŒ"
const SMALL_LETTERS = "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿœ"

/** `String(value)`, and what `+` and a template make of an array or an object. */
export function global_String(value: unknown): string {
  if (typeof value !== "object" || value === null) return "" + (value as string)
  if (Array.isArray(value)) return Array_join(value)
  const object = value as { toString?: () => string }
  if (object.toString) return object.toString()
  if (!(value instanceof Error)) return "[object Object]"
  return value.message ? value.name + ": " + value.message : value.name
}

export function Array_join(self: unknown[], separator?: string): string {
  const texts = self.slice()
  for (let at = 0; at < texts.length; at++) {
    const item = texts[at]
    if (item === undefined || item === null) texts[at] = ""
    else if (typeof item === "object") texts[at] = global_String(item)
  }
  return texts.join(separator)
}

/** Below, at or above zero, as `a` comes before, with or after `b`. `<` uses it. */
export function order(a: string, b: string): number {
  if (typeof a !== "string" || typeof b !== "string") {
    const x = a as unknown as number
    const y = b as unknown as number
    return x < y ? -1 : x > y ? 1 : x <= y ? 0 : NaN
  }
  const shared = Math.min(a.length, b.length)
  for (let at = 0; at < shared; at++) {
    const difference = a.charCodeAt(at) - b.charCodeAt(at)
    if (difference !== 0) return difference
  }
  return a.length - b.length
}

export function String_toString(self: string): string {
  return self
}

export function String_at(self: string, index: number): string | undefined {
  return self[entryOf(index, self.length)]
}

export function String_charAt(self: string, index: number): string {
  return index <= -1 ? "" : (String_at(self, index) ?? "")
}

export function String_charCodeAt(self: string, index: number): number {
  return String_charAt(self, index) ? self.charCodeAt(index) : NaN
}

export function String_slice(self: string, start?: number, end?: number): string {
  return self.slice(positionOf(start, self.length), endOf(end, self.length))
}

export function String_substring(self: string, start: number, end: number = Infinity): string {
  const from = clampIndex(start, self.length)
  const to = clampIndex(end, self.length)
  return self.slice(Math.min(from, to), Math.max(from, to))
}

export function String_concat(self: string, ...texts: string[]): string {
  return self + texts.join("")
}

/** `end` is DeviceScript's addition. */
export function String_indexOf(self: string, search: string, from?: number, end?: number): number {
  const start = from === undefined ? 0 : clampIndex(from, self.length)
  return search === "" ? start : self.indexOf(search, start, end)
}

export function String_lastIndexOf(self: string, search: string, from?: number): number {
  const last = isNaN(+from) ? self.length : clampIndex(from, self.length)
  // With a negative end, the VM gives the last match that starts before it.
  return search === "" ? last : self.indexOf(search, 0, -1 - last)
}

export function String_includes(self: string, search: string, from?: number): boolean {
  return String_indexOf(self, search, from) >= 0
}

export function String_startsWith(self: string, search: string, from?: number): boolean {
  const start = clampIndex(from, self.length)
  return self.slice(start, start + search.length) === search
}

export function String_endsWith(self: string, search: string, end: number = Infinity): boolean {
  const stop = clampIndex(end, self.length)
  return stop >= search.length && self.slice(stop - search.length, stop) === search
}

export function String_split(self: string, separator: string, limit?: number): string[] {
  const parts: string[] = []
  if (separator === "") for (const character of self) parts.push(character)
  else {
    let start = 0
    for (let at = self.indexOf(separator); at >= 0; at = self.indexOf(separator, start)) {
      parts.push(self.slice(start, at))
      start = at + separator.length
    }
    parts.push(self.slice(start))
  }
  return limit === undefined ? parts : parts.slice(0, Math.min(unsignedOf(limit), parts.length))
}

export function String_trimStart(self: string): string {
  let start = 0
  while (start < self.length && SPACES.indexOf(self[start]) >= 0) start++
  return self.slice(start)
}

export function String_trimEnd(self: string): string {
  let end = self.length
  while (end > 0 && SPACES.indexOf(self[end - 1]) >= 0) end--
  return self.slice(0, end)
}

export function String_trim(self: string): string {
  return String_trimEnd(String_trimStart(self))
}

export function String_repeat(self: string, count: number): string {
  const times = wholeOf(count)
  if (times < 0 || times === Infinity) throw new RangeError(`Invalid count value: ${count}`)
  return padding(self, self ? self.length * times : 0)
}

export function String_padStart(self: string, length: number, filler: string = " "): string {
  return padding(filler, wholeOf(length) - self.length) + self
}

export function String_padEnd(self: string, length: number, filler: string = " "): string {
  return self + padding(filler, wholeOf(length) - self.length)
}

function padding(filler: string, length: number): string {
  if (length <= 0 || !filler) return ""
  let text = filler
  while (text.length < length) text += text
  return text.slice(0, length)
}

export function String_replace(self: string, search: string, replacement: string): string {
  const at = String_indexOf(self, search)
  if (at < 0) return self
  return self.slice(0, at) + expand(replacement, self, at, search) + self.slice(at + search.length)
}

export function String_replaceAll(self: string, search: string, replacement: string): string {
  let text = ""
  let done = 0
  for (let at = String_indexOf(self, search); at >= 0;) {
    text += self.slice(done, at) + expand(replacement, self, at, search)
    done = at + search.length
    at = at >= self.length ? -1 : String_indexOf(self, search, Math.max(done, at + 1))
  }
  return text + self.slice(done)
}

/** Fills in the marks that start with a dollar sign. */
function expand(replacement: string, self: string, at: number, search: string): string {
  const dollar = replacement.indexOf("$")
  if (dollar < 0) return replacement
  const mark = "$&`'".indexOf(replacement[dollar + 1])
  const meanings = ["$", search, self.slice(0, at), self.slice(at + search.length)]
  const rest = replacement.slice(dollar + (mark < 0 ? 1 : 2))
  return replacement.slice(0, dollar) + (meanings[mark] ?? "$") + expand(rest, self, at, search)
}

export function String_toUpperCase(self: string): string {
  return swapLetters(self.toUpperCase(), SMALL_LETTERS, CAPITALS, "SS")
}

export function String_toLowerCase(self: string): string {
  return swapLetters(self.toLowerCase(), CAPITALS, SMALL_LETTERS, "ß")
}

function swapLetters(text: string, from: string, to: string, sharpS: string): string {
  if (text.byteLength === text.length) return text
  let swapped = ""
  for (const letter of text)
    swapped += letter === "ß" ? sharpS : (to[from.indexOf(letter)] ?? letter)
  return swapped
}

export function StringConstructor_fromCharCode(...codes: number[]): string {
  let text = ""
  for (const code of codes) text += String.fromCharCode(code & 0xffff)
  return text
}
