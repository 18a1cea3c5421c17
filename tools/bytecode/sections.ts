// The sections of a bytecode file, as in the runtime's devs_format.h. The page uses this too.
import { viewOf } from "../saves/bytes"

export enum Section {
  Functions,
  Code,
  Floats,
  Unused,
  Ascii,
  Utf8,
  Buffers,
  /** Strings and buffers. It must end in a zero. */
  StringData,
  Specs,
  Configuration,
  Count,
}

/** A section's entry in the header, and a buffer's in its table, are a start and a length. */
export const SPAN_BYTES = 8
const FIXED_HEADER_BYTES = 32
export const HEADER_BYTES: number = FIXED_HEADER_BYTES + SPAN_BYTES * Section.Count

const SECTION_ALIGNMENT = 4
const FILE_ALIGNMENT = 32

export function sectionOf<Bytes extends Uint8Array>(bytecode: Bytes, section: Section): Bytes {
  return spanOf(bytecode, bytecode.subarray(FIXED_HEADER_BYTES + SPAN_BYTES * section))
}

/** The part of `whole` that an entry names. */
export function spanOf<Bytes extends Uint8Array>(whole: Bytes, entry: Uint8Array): Bytes {
  const [start, length] = [0, 4].map((at) => viewOf(entry).getUint32(at, true))
  return whole.subarray(start, start + length) as Bytes
}

export function setSpan(entry: Uint8Array, start: number, length: number): void {
  viewOf(entry).setUint32(0, start, true)
  viewOf(entry).setUint32(4, length, true)
}

export function aligned(bytes: number, alignment: number = SECTION_ALIGNMENT): number {
  return Math.ceil(bytes / alignment) * alignment
}

/** A file of these sections, with the rest of its header from `model`. */
export function withSections(model: Uint8Array, sections: Uint8Array[]): Uint8Array {
  const total = sections.reduce((sum, { length }) => sum + aligned(length), HEADER_BYTES)
  const file = new Uint8Array(aligned(total, FILE_ALIGNMENT))
  file.set(model.subarray(0, FIXED_HEADER_BYTES))
  let start = HEADER_BYTES
  sections.forEach((section, index) => {
    setSpan(file.subarray(FIXED_HEADER_BYTES + SPAN_BYTES * index), start, aligned(section.length))
    file.set(section, start)
    start += aligned(section.length)
  })
  return file
}
