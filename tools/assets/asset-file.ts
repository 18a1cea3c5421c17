import { isAbsolute, resolve } from "node:path"
import { readText } from "../files"
import { PROJECT_ROOT } from "../folders"
import { errorAt, type InputError } from "../input-error"

export interface Line {
  text: string
  fail(cause: string): InputError
}

export interface Block {
  heading: Line
  rows: Line[]
}

/** The lines of a file, named from assets/ or in full: trimmed, without blanks and `;` comments. */
export function readLines(name: string): Line[] {
  const shownName = isAbsolute(name) ? name : `assets/${name}`
  return readText(resolve(PROJECT_ROOT, shownName))
    .split("\n")
    .map((text, index) => ({
      text: text.trim(),
      fail: (cause: string): InputError => errorAt(shownName, index + 1, cause),
    }))
    .filter(({ text }) => text !== "" && !text.startsWith(";"))
}

/** Groups lines under headings that start with `=`. */
export function readBlocks(name: string): Block[] {
  const blocks: Block[] = []
  for (const line of readLines(name)) {
    if (line.text.startsWith("="))
      blocks.push({ heading: { ...line, text: line.text.slice(1).trim() }, rows: [] })
    else if (blocks.length === 0) throw line.fail('expected a heading that starts with "="')
    else blocks[blocks.length - 1].rows.push(line)
  }
  return blocks
}

/** `taken` holds the names so far, if they must differ. */
export function identifier(name: string, line: Line, taken?: Set<string>): string {
  if (!/^[A-Z]\w*$/.test(name)) throw line.fail(`"${name}" is not a name such as RedApple`)
  if (taken?.has(name)) throw line.fail(`the name ${name} is used twice`)
  taken?.add(name)
  return name
}
