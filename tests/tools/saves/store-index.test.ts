import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { freshIndex, INDEX_BYTES } from "../../../tools/image/store"
import { erased } from "../../../tools/image/uf2"
import { readStoreIndex } from "../../../tools/saves/store-index"
import { SETTINGS } from "../../support/backups"

const BANK_BYTES = INDEX_BYTES / 2
const ENTRY_BYTES = 24
const read = (index) => readStoreIndex(Uint8Array.from(index))
const whole = { settings: SETTINGS, otherKeys: [] }

/** A bank of that generation, whose values lie where that bank's do. */
function bankOf(generation, settings) {
  const bank = freshIndex(settings).subarray(0, BANK_BYTES)
  bank.writeUInt32LE(generation, 8)
  for (let entry = 0; generation % 2 === 0 && entry < settings.size; entry++) {
    const at = (entry + 2) * ENTRY_BYTES + 16
    bank.writeUInt32LE(bank.readUInt32LE(at) + BANK_BYTES, at)
  }
  return bank
}
const formatted = () => bankOf(1, new Map()).fill(0xff, ENTRY_BYTES)

describe("a store that lost its power", () => {
  const entryOffset = (SETTINGS.size + 2) * ENTRY_BYTES

  it("holds all that came before, however much of a value and its entry was written", () => {
    const value = fc.uint8Array({ minLength: 1, maxLength: 216 })
    const leftSet = fc.uint8Array({ minLength: ENTRY_BYTES, maxLength: ENTRY_BYTES })
    const holds = (bytes, entryBytes, unwrittenBits) => {
      const index = freshIndex(new Map([...SETTINGS, ["new", Uint8Array.of(0, ...bytes)]]))
      for (let at = entryBytes; at < ENTRY_BYTES; at++)
        index[entryOffset + at] |= entryBytes ? unwrittenBits[at] | 1 : 0xff
      expect(read(index)).toEqual({ ...whole, interruption: "write" })
    }
    fc.assert(fc.property(value, fc.nat(ENTRY_BYTES - 1), leftSet, holds), { seed: 22 })
  })

  it.each([2, 4, 100])("is read from generation %i once the first bank is formatted", (later) => {
    const index = Buffer.concat([formatted(), bankOf(later, SETTINGS)])
    expect(read(index)).toEqual({ ...whole, interruption: "bank" })
    index[BANK_BYTES + 4000] = 0
    expect(read(index)).toEqual({ ...whole, interruption: "write" })
  })

  it("is read from the old bank while the new one's header is half there", () => {
    const index = Buffer.concat([bankOf(3, SETTINGS), bankOf(4, new Map()).fill(0xff, 5, 24)])
    expect(read(index)).toEqual({ ...whole, interruption: "bank" })
  })
})

it("a sound store shows no interruption, in either bank", () => {
  for (const banks of [
    [bankOf(1, SETTINGS), erased(BANK_BYTES)],
    [bankOf(1, new Map()), bankOf(2, SETTINGS)],
    [bankOf(3, SETTINGS), bankOf(2, new Map())],
  ])
    expect(read(Buffer.concat(banks))).toEqual(whole)
})

it.each(
  Object.entries({
    "an erased entry before others": (index) => index.fill(0xff, 48, 72),
    "an entry of impossible size before others": (index) => index.fill(0xff, 68, 72),
    "generations that are not neighbours": (index) => index.set(bankOf(6, SETTINGS), BANK_BYTES),
    "noise for the other header": (index) => index.fill(0, BANK_BYTES, BANK_BYTES + 24),
  }),
)("%s is damage, which no power cut leaves", (_, spoil) => {
  const index = Buffer.concat([bankOf(3, SETTINGS), bankOf(2, SETTINGS)])
  spoil(index)
  expect(read(index).damage).toBeDefined()
})
