// The `hex` buffers inside compiled bytecode. The page's editor swaps the one that holds the
// levels, and so needs no compiler. The layout is in DeviceScript's runtime/devicescript/devs_format.h.
import { viewOf } from "../../tools/saves/bytes"

const HEADER_BYTES = 32
/** A section's entry in the header, and a buffer's in its table, are a start and a length. */
const SPAN_BYTES = 8
const SIZE_MULTIPLE = 32

enum Section {
  BufferTable = 6,
  /** Strings and buffers. It must end in a zero. */
  Data,
  Count = 10,
}

export function buffersOf(bytecode: Uint8Array): Uint8Array[] {
  const [table, data] = [Section.BufferTable, Section.Data].map((id) => sectionOf(bytecode, id))
  return Array.from({ length: table.length / SPAN_BYTES }, (_, index) => {
    const { start, length } = spanAt(bytecode, table.start + index * SPAN_BYTES)
    return bytecode.subarray(data.start + start, data.start + start + length)
  })
}

/** A copy in which that buffer holds `content`, which goes after all the other data. */
export function withBuffer(bytecode: Uint8Array, index: number, content: Uint8Array): Uint8Array {
  const data = sectionOf(bytecode, Section.Data)
  const end = data.start + data.length
  const addedBytes = Math.ceil((content.length + 1) / SIZE_MULTIPLE) * SIZE_MULTIPLE
  const copy = new Uint8Array(bytecode.length + addedBytes)
  copy.set(bytecode.subarray(0, end))
  copy.set(content, end)
  copy.set(bytecode.subarray(end), end + addedBytes)

  const setSpan = (at: number, start: number, length: number): void =>
    [start, length].forEach((value, word) => viewOf(copy).setUint32(at + 4 * word, value, true))
  const table = sectionOf(bytecode, Section.BufferTable)
  setSpan(table.start + index * SPAN_BYTES, data.length, content.length)
  setSpan(entryOf(Section.Data), data.start, data.length + addedBytes)
  for (let id = Section.Data + 1; id < Section.Count; id++) {
    const { start, length } = sectionOf(bytecode, id)
    setSpan(entryOf(id), start + addedBytes, length)
  }
  return copy
}

interface Span {
  start: number
  length: number
}

function entryOf(section: number): number {
  return HEADER_BYTES + section * SPAN_BYTES
}

function sectionOf(bytecode: Uint8Array, section: number): Span {
  return spanAt(bytecode, entryOf(section))
}

function spanAt(bytecode: Uint8Array, at: number): Span {
  const view = viewOf(bytecode)
  return { start: view.getUint32(at, true), length: view.getUint32(at + 4, true) }
}
