// The field as one bit a cell, so that a flood moves 28 cells with one shift. Word n holds column
// n in its low half and column n + 9 in its high half, with a spare bit between them.
import { columnOf, rowOf } from "./field"

export const WORDS = 9
export const HALF_BITS = 15
/** Every cell of a word's two columns. */
export const ALL_CELLS = 0x1fffbfff

const WORD_OF_COLUMN: Buffer = hex`00 00 01 02 03 04 05 06 07 08 00 01 02 03 04 05 06 07 08`
const SHIFT_OF_COLUMN: Buffer = hex`00 00 00 00 00 00 00 00 00 00 0f 0f 0f 0f 0f 0f 0f 0f 0f`

export function newBitboard(word: number): number[] {
  return [word, word, word, word, word, word, word, word, word]
}

export function wordOf(cell: number): number {
  return WORD_OF_COLUMN[columnOf(cell)]
}

export function bitOf(cell: number): number {
  return 1 << (rowOf(cell) + SHIFT_OF_COLUMN[columnOf(cell)] - 1)
}

/** Adds neighbouring bits, then pairs, then fours, then bytes. */
export function countBits(word: number): number {
  word -= (word >> 1) & 0x55555555
  word = (word & 0x33333333) + ((word >> 2) & 0x33333333)
  return Math.imul((word + (word >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24
}
