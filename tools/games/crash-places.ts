// The table by which a console's crash screen names a line of the user's. As with levels, the
// program is compiled with a mark in its place.
import { basename } from "node:path"
import { FIRST_ROW_OFFSET, PlaceRow } from "../../src/engine/crash-places"
import { buffersOf, withBuffer } from "../bytecode/buffers"
import type { LineTable } from "../compiler/line-table"
import { isOwn } from "../compiler/mounts"
import { MAX_PROGRAM_BYTES } from "../image/store"

/** It starts with a count of no rows, so it serves as a table too. */
export const PLACES_MARK: Buffer = Buffer.from("\0\0\x89Ourolines\x1a", "latin1")
const MAX_NUMBER = 0xffff
/** The label is added later. */
const LABEL_ROOM_BYTES = 256

/** Where the flash has no room for the table, the screen gives an address. */
export function withPlaces(bytecode: Buffer, lines: LineTable): Buffer {
  const index = buffersOf(bytecode).findIndex((buffer) => PLACES_MARK.equals(buffer))
  const table = index < 0 ? undefined : placesTable(lines)
  if (!table) return bytecode
  const filled = withBuffer(bytecode, index, table)
  return filled.length + LABEL_ROOM_BYTES > MAX_PROGRAM_BYTES ? bytecode : Buffer.from(filled)
}

/** Undefined if its numbers would not fit their 16 bits. */
export function placesTable({ files, rows }: LineTable): Buffer | undefined {
  const places: [address: number, name: string, line: number][] = []
  for (const [address, outerFile, outerLine, inlined = []] of rows) {
    const calls = [...inlined.map(([, ...place]) => place), [outerFile, outerLine]]
    const own = calls.find(([file, line]) => isOwn(files[file]) && line > 0 && line <= MAX_NUMBER)
    const [name, line] = own ? [basename(files[own[0]]), own[1]] : ["", 0]
    const last = places.at(-1)
    if (last?.[1] !== name || last[2] !== line) places.push([address, name, line])
  }
  const head = Buffer.alloc(FIRST_ROW_OFFSET + places.length * PlaceRow.Bytes)
  const offsets = new Map<string, number>()
  let names = Buffer.alloc(0)
  for (const name of new Set(places.map(([, name]) => name))) {
    offsets.set(name, head.length + names.length)
    names = Buffer.concat([names, Buffer.from(`${name}\0`)])
  }
  if (head.length + names.length > MAX_NUMBER) return undefined
  head.writeUInt16LE(places.length)
  places.forEach(([address, name, line], index) => {
    const row = FIRST_ROW_OFFSET + index * PlaceRow.Bytes
    head.writeUInt16LE(address, row + PlaceRow.Address)
    head.writeUInt16LE(line, row + PlaceRow.Line)
    head.writeUInt16LE(offsets.get(name)!, row + PlaceRow.NameOffset)
  })
  return Buffer.concat([head, names])
}
