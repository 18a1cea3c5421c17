// Finds a crash's line in a user's own files. The build puts their table into the finished bytecode.
import { halfWordAt } from "./bytes"

/**
 * The table is a count, then rows in order of address, then names that each end in a zero.
 * Every number has 16 bits.
 */
export enum PlaceRow {
  /** The row holds from here to the next row's. */
  Address = 0,
  /** 0 for code that is not the user's. */
  Line = 2,
  NameOffset = 4,
  Bytes = 6,
}

export const FIRST_ROW_OFFSET = 2

/** As "game.ts:12", for the innermost call that is the user's. Empty if there is none. */
export function lineOf(stack: Buffer, table: Buffer): string {
  for (let at = 0; at < stack.length; at += 2) {
    // The VM gives the address after the failing instruction.
    const row = rowAt(table, halfWordAt(stack, at) - 1)
    const line = row && halfWordAt(table, row + PlaceRow.Line)
    if (!line) continue
    const name = halfWordAt(table, row + PlaceRow.NameOffset)
    return `${table.slice(name, table.indexOf(0, name)).toString()}:${line}`
  }
  return ""
}

/** The offset of the last row that starts at or before `address`, or 0. */
function rowAt(table: Buffer, address: number): number {
  let found = 0
  for (let low = 0, high = halfWordAt(table, 0); low < high;) {
    const middle = (low + high) >> 1
    const row = FIRST_ROW_OFFSET + middle * PlaceRow.Bytes
    if (halfWordAt(table, row + PlaceRow.Address) > address) high = middle
    else {
      found = row
      low = middle + 1
    }
  }
  return found
}
