// The `hex` buffers inside finished bytecode. The build and the page's editor put levels into them,
// and so need no compiler for that.
import { aligned, Section, sectionOf, setSpan, SPAN_BYTES, spanOf, withSections } from "./sections"

export function buffersOf(bytecode: Uint8Array): Uint8Array[] {
  const table = sectionOf(bytecode, Section.Buffers)
  const data = sectionOf(bytecode, Section.StringData)
  return Array.from({ length: table.length / SPAN_BYTES }, (_, index) =>
    spanOf(data, table.subarray(SPAN_BYTES * index)),
  )
}

/** A copy in which that buffer holds `content`. It goes after all the other data, so no address changes. */
export function withBuffer(bytecode: Uint8Array, index: number, content: Uint8Array): Uint8Array {
  const sections = Array.from({ length: Section.Count }, (_, id) => sectionOf(bytecode, id))
  const old = sections[Section.StringData]
  const start = aligned(old.length)
  const data = (sections[Section.StringData] = new Uint8Array(start + content.length + 1))
  data.set(old)
  data.set(content, start)
  const table = (sections[Section.Buffers] = Uint8Array.from(sections[Section.Buffers]))
  setSpan(table.subarray(SPAN_BYTES * index), start, content.length)
  return withSections(bytecode, sections)
}
