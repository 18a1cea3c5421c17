// Numbers strings by how often the code names them. The first 248 of a table take a one-byte
// index, and the rest three. There are two tables, and plain ASCII may go in either.
import { Section, sectionOf, SPAN_BYTES, spanOf } from "../../bytecode/sections"
import type { Compiled } from "../../compiler/compile"
import { FIRST_LONG_OPERAND } from "../ops"
import { Table, TABLE_SHIFT } from "./layout"

/** A UTF-8 string lists where every 16th character starts. */
const CHARACTERS_PER_MARK = 16
const MAX_ASCII_LENGTH = 49

export function readString(plain: Compiled, table: Table, index: number): string {
  const image = plain.bytecode
  const data = sectionOf(image, Section.StringData)
  if (table === Table.Builtin) return plain.builtinStrings[index]
  if (table === Table.Ascii) {
    const start = sectionOf(image, Section.Ascii).readUInt16LE(2 * index)
    return data.toString("latin1", start, data.indexOf(0, start))
  }
  if (table === Table.Buffers) {
    const entry = sectionOf(image, Section.Buffers).subarray(SPAN_BYTES * index)
    return spanOf(data, entry).toString("latin1")
  }
  const at = sectionOf(image, Section.Utf8).readUInt32LE(4 * index)
  const start = at + 4 + 2 * Math.floor(data.readUInt16LE(at + 2) / CHARACTERS_PER_MARK)
  return data.toString("latin1", start, start + data.readUInt16LE(at))
}

export function readTaggedString(plain: Compiled, tagged: number): string {
  return readString(plain, tagged >> TABLE_SHIFT, tagged & ((1 << TABLE_SHIFT) - 1))
}

export class StringTables {
  private readonly places = new Map<string, [Table, number]>()
  private readonly ascii: string[] = []
  private readonly utf8: string[] = []

  /** Members go first in the UTF-8 table: it stores lengths, which a failed lookup compares. */
  constructor(builtins: string[], mostUsedFirst: string[], members: Set<string>) {
    builtins.forEach((text, index) => this.places.set(text, [Table.Builtin, index]))
    for (const text of mostUsedFirst) {
      const prefersUtf8 = members.has(text) || this.ascii.length >= FIRST_LONG_OPERAND
      this.place(text, prefersUtf8 && this.utf8.length < FIRST_LONG_OPERAND)
    }
  }

  place(text: string, prefersUtf8 = false): [Table, number] {
    if (!this.places.has(text)) {
      const isAscii = text.length <= MAX_ASCII_LENGTH && !/[\0\x80-\xff]/.test(text)
      this.places.set(
        text,
        isAscii && !prefersUtf8
          ? [Table.Ascii, this.ascii.push(text) - 1]
          : [Table.Utf8, this.utf8.push(text) - 1],
      )
    }
    return this.places.get(text)!
  }

  tagged(text: string): number {
    const [table, index] = this.place(text)
    return (table << TABLE_SHIFT) | index
  }

  /** The four sections from `Section.Ascii` on. */
  sections(buffers: string[]): Buffer[] {
    let data = ""
    const add = (bytes: string, alignment: number): number => {
      const start = Math.ceil(data.length / alignment) * alignment
      data = data.padEnd(start, "\0") + bytes
      return start
    }
    const tables = [
      Uint16Array.from(this.ascii, (text) => add(`${text}\0`, 1)),
      Uint32Array.from(this.utf8, (text) => add(`${utf8Header(text)}${text}\0`, 2)),
      Uint32Array.from(buffers.flatMap((bytes) => [add(bytes, 4), bytes.length])),
    ]
    return [...tables.map(({ buffer }) => Buffer.from(buffer)), Buffer.from(`${data}\0`, "latin1")]
  }
}

function utf8Header(bytes: string): string {
  const ends = [...bytes.matchAll(/[^][\x80-\xbf]*/g)].map((found) => found.index + found[0].length)
  const marks = ends.filter((_, index) => (index + 1) % CHARACTERS_PER_MARK === 0)
  return Buffer.from(Uint16Array.of(bytes.length, ends.length, ...marks).buffer).toString("latin1")
}
