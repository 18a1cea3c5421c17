// What a console's program says of itself. It is the "@version" of the bytecode's configuration,
// which the firmware reports over USB, so it costs no code. docs/formats.md has the layout.
import { viewOf } from "../saves/bytes"
import { Section, sectionOf, withSections } from "./sections"

/** The user's own levels of one kind. */
export interface OwnLevels {
  count: number
  digest: string
}

export interface Label {
  /** The version of the package that built it. */
  release: string
  /** A shipped board's id, or the name of a board file. */
  board: string
  isShipped: boolean
  /** The same for every program with this code, whatever its levels. */
  code: string
  ownGames: number
  mazes: OwnLevels
  castles: OwnLevels
}

const FORMAT = 2
/** With this, a label fits the one packet in which it is reported. */
const MAX_BOARD_CHARACTERS = 96
const KEY = new TextEncoder().encode("@version\0")
const STRING_TYPE = 2
const TYPE_BITS = 2

/** Of the runtime's jd_dcfg.h. */
enum Header {
  TotalBytes = 8,
  EntryCount = 12,
  Bytes = 88,
}

enum Entry {
  TypeAndSize = 18,
  Value = 20,
  Bytes = 24,
}

export function formatLabel(label: Label): string {
  const fields = new URLSearchParams({
    format: String(FORMAT),
    release: label.release,
    [label.isShipped ? "board" : "file"]: boardInLabel(label.board),
    code: label.code,
  })
  if (label.ownGames) fields.set("games", String(label.ownGames))
  for (const kind of ["mazes", "castles"] as const)
    if (label[kind].count) fields.set(kind, `${label[kind].count}-${label[kind].digest}`)
  return fields.toString()
}

/** Undefined for an earlier release's programs, whose "@version" is "1". */
export function parseLabel(text: string): Label | undefined {
  const fields = new URLSearchParams(text)
  const board = fields.get("board") ?? fields.get("file")
  if (board === null) return undefined
  const levels = (kind: string): OwnLevels => {
    const [count, digest = ""] = (fields.get(kind) ?? "0").split("-")
    return { count: Number(count), digest }
  }
  return {
    release: fields.get("release") ?? "",
    board,
    isShipped: fields.has("board"),
    code: fields.get("code") ?? "",
    ownGames: Number(fields.get("games")),
    mazes: levels("mazes"),
    castles: levels("castles"),
  }
}

/** As much of a board's id as a label holds. */
export function boardInLabel(id: string): string {
  const characters = [...id.normalize().toLowerCase()]
  const encoded = (): string => new URLSearchParams({ "": characters.join("") }).toString()
  while (encoded().length > MAX_BOARD_CHARACTERS) characters.pop()
  return characters.join("")
}

export function labelOf(bytecode: Uint8Array): Label | undefined {
  const configuration = sectionOf(bytecode, Section.Configuration)
  const entry = viewOf(entryIn(configuration))
  const text = configuration
    .subarray(entry.getUint32(Entry.Value, true))
    .subarray(0, entry.getUint16(Entry.TypeAndSize, true) >> TYPE_BITS)
  return parseLabel(new TextDecoder().decode(text))
}

/** A copy with this label. The firmware restarts the chip for no key that starts with "@". */
export function withLabel(bytecode: Uint8Array, label: Label): Uint8Array {
  const sections = Array.from({ length: Section.Count }, (_, id) => sectionOf(bytecode, id))
  const [old, text] = [sections[Section.Configuration], formatLabel(label)]
  const configuration = new Uint8Array(old.length + text.length + 1)
  configuration.set(old)
  configuration.set(new TextEncoder().encode(text), old.length)
  viewOf(configuration).setUint32(Header.TotalBytes, configuration.length, true)
  const entry = viewOf(entryIn(configuration))
  entry.setUint16(Entry.TypeAndSize, STRING_TYPE | (text.length << TYPE_BITS), true)
  entry.setUint32(Entry.Value, old.length, true)
  return withSections(bytecode, sections.with(Section.Configuration, configuration))
}

function entryIn(configuration: Uint8Array): Uint8Array {
  const length = viewOf(configuration).getUint16(Header.EntryCount, true)
  return Array.from({ length }, (_, index) =>
    configuration.subarray(Header.Bytes + index * Entry.Bytes),
  ).find((entry) => KEY.every((byte, at) => entry[at] === byte))!
}
