import { readFileSync } from "node:fs"
import { join } from "node:path"
import { PROJECT_ROOT } from "../../tools/folders"

export function readSource(path: string): string {
  return readFileSync(join(PROJECT_ROOT, path), "utf8")
}

/** Puts HTML in the place of each `<!--name-->` of a template. */
export function fillTemplate(path: string, parts: Record<string, string>): string {
  return readSource(path).replace(/<!--(\w+)-->/g, (_, name: string) => parts[name])
}

export function styleOf(...paths: string[]): string {
  return `<style>${paths.map(readSource).join("")}</style>`
}

/** A script that leaves `value` where `loadScript` looks for it. */
export function valueScript(name: string, value: unknown): string {
  return `${globalOf(name)} = ${JSON.stringify(value)}\n`
}

export function globalOf(scriptName: string): string {
  return `this[${JSON.stringify(scriptName)}]`
}

/** Safe between tags, and inside a quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}
