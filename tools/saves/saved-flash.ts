// The simulator's settings as text: the page's storage and download, and the terminal's file.
// docs/formats.md has the layout.
import { bytesOfHex, checksumOf, hexOf } from "./bytes"
import { readFlashV1 } from "./saved-flash-v1"
import type { SavedFlash, Settings } from "./store-index"

export type { SavedFlash }

const NAME = "ouroboros-flash"
const VERSION = 2
const LAST_LINE = "end"

export function formatSavedFlash(settings: Settings): string {
  const lines = [...settings]
    .filter(([, value]) => value.length > 0)
    .map(([key, value]) => withChecksum(`${encodeURIComponent(key)} ${hexOf(value)}`))
    .sort()
  return [`${NAME} ${VERSION}`, ...lines, lastLineAfter(lines), ""].join("\n")
}

export function readSavedFlash(text: string): SavedFlash {
  if (!text.trim()) return { settings: new Map(), fault: { line: 1, cause: "it is empty" } }
  const [heading, ...lines] = text
    .trim()
    .split("\n")
    .map((line) => line.trim())
  const version = Number(new RegExp(`^${NAME} (\\d+)$`).exec(heading)?.[1])
  if (version > VERSION) {
    const cause = `it is from a newer release (version ${version}; this one reads up to ${VERSION})`
    return { settings: new Map(), fault: { line: 1, cause, isNewer: true } }
  }
  // The body tells the versions apart, so that a damaged heading loses nothing.
  const isV1 = lines.length > 0 && !lines.some((line) => /^\S+ [\da-f]{8,}\b/.test(line))
  const saved = isV1 && version !== VERSION ? readFlashV1(lines.join("")) : readLines(lines)
  if (version === VERSION || (isV1 && version === 1)) return saved
  return { ...saved, fault: { line: 1, cause: `the first line is not "${NAME} ${VERSION}"` } }
}

function readLines(lines: string[]): SavedFlash {
  const saved: SavedFlash = { settings: new Map() }
  const body = lines.slice(0, -1)
  const isComplete = lines.at(-1) === lastLineAfter(body)
  for (const [index, line] of (lines.at(-1)?.startsWith(`${LAST_LINE}:`)
    ? body
    : lines
  ).entries()) {
    const [key, value] = line.split(" ")
    if (line === withChecksum(`${key} ${value}`))
      saved.settings.set(decodeURIComponent(key), bytesOfHex(value))
    else saved.fault ??= { line: index + 2, cause: "this line does not match its checksum" }
  }
  if (!isComplete)
    saved.fault ??= { line: lines.length + 1, cause: "it is cut short, or a line is missing" }
  return saved
}

function withChecksum(text: string): string {
  return `${text} ${checksumOfText(text)}`
}

function lastLineAfter(lines: string[]): string {
  return `${LAST_LINE}: ${checksumOfText(lines.join("\n"))}`
}

function checksumOfText(text: string): string {
  return checksumOf(new TextEncoder().encode(text)).toString(16).padStart(8, "0")
}
