import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { MemoryStorage } from "../../../sim/node/memory-handheld"
import { pack, unpack, UNSAVABLE } from "../../../src/engine/archive"
import { Trouble, ValueRecord } from "../../../src/engine/saved-record"
import { Vault } from "../../../src/engine/vault"
import { Ints } from "../../support/archive-trials"

async function restart(storage, min, max) {
  const record = new ValueRecord("test", "Test", 1, () => new Ints([[min, min, max]]))
  const vault = new Vault(storage)
  await vault.load(record)
  const save = (value) => vault.saveValue(record, new Ints([[value, min, max]]))
  return { vault, save, trouble: record.trouble, value: record.read().rows[0][0] }
}

/** Release 1's format: as many bytes as `max` needs, with no sign below four. */
function releasedBytes([value, , max]) {
  const bytes = Buffer.alloc(4)
  bytes.writeInt32LE(value)
  return bytes.subarray(0, max < 0x100 ? 1 : max < 0x10000 ? 2 : 4)
}

describe("a whole number", () => {
  it.each([
    [-3, -20, 20],
    [-3, -255, 255],
    [253, -255, 255],
    [-950, -1000, -900],
    [0xff112233, 0, 0xffffffff],
    [0x5ec1f9b7, -1e10, 1e10],
    [Number.MAX_SAFE_INTEGER, 0, Infinity],
    [-3, -Infinity, Infinity],
  ])("%d, from %d to %d, is there after a restart", async (value, min, max) => {
    const storage = new MemoryStorage()
    expect(await (await restart(storage, min, max)).save(value)).toBe(true)
    expect(await restart(storage, min, max)).toMatchObject({ trouble: Trouble.None, value })
  })

  it.each([21, -21, 256 + 5, NaN, Infinity, undefined])(
    "%d, from -20 to 20, fails the save and leaves the last one",
    async (value) => {
      const storage = new MemoryStorage()
      const { vault, save } = await restart(storage, -20, 20)
      expect([await save(7), await save(value), vault.hasFailed]).toEqual([true, false, false])
      expect(await restart(storage, -20, 20)).toMatchObject({ trouble: Trouble.None, value: 7 })
      expect(await save(8)).toBe(true)
    },
  )

  it("of any range comes back, among others", () => {
    const number = fc.oneof(fc.integer({ min: -300, max: 300 }), fc.integer(), fc.maxSafeInteger())
    const row = fc.tuple(number, number, number).map((three) => {
      const [min, value, max] = three.sort((a, b) => a - b)
      return [value, min, max]
    })
    const property = fc.property(fc.array(row, { maxLength: 8 }), (rows) => {
      const read = new Ints(rows.map(([, min, max]) => [0, min, max]))
      expect(unpack(read, pack(new Ints(rows), 64))).toBe(true)
      expect(read.rows).toEqual(rows)
    })
    fc.assert(property, { seed: 19, numRuns: 3000 })
  })

  it("that release 1 could store and read back still reads the same", () => {
    const bound = fc.oneof(fc.integer({ min: -300, max: 300 }), fc.integer(), fc.maxSafeInteger())
    const row = fc
      .tuple(fc.oneof(fc.nat(255), fc.nat(0xffff), fc.integer()), bound, bound)
      .map(([value, a, b]) => [value, Math.min(value, a), Math.max(value, b)])
      .filter(([value, , max]) => value >= 0 || max >= 0x10000)
    const property = fc.property(fc.array(row, { maxLength: 8 }), (rows) => {
      const read = new Ints(rows.map(([, min, max]) => [0, min, max]))
      expect(unpack(read, Buffer.concat(rows.map(releasedBytes)))).toBe(true)
      expect(read.rows).toEqual(rows)
    })
    fc.assert(property, { seed: 19, numRuns: 3000 })
  })

  it("is still saved if it has a fraction, or is a word without a sign", () => {
    const describe = (archive) => [archive.count(12.75), archive.word(0xff112233)]
    expect(pack({ describe }, 8).toString("hex")).toBe("0c000000332211ff")
  })
})

it.each([
  ["a number", (archive) => [archive.count(1), archive.flag(true)]],
  ["a block", (archive) => [archive.flag(true), archive.block(Buffer.alloc(4))]],
  ["a broken requirement", (archive) => archive.require(false)],
])("%s that would not read back from four bytes fails the save", (_, describe) => {
  expect(pack({ describe }, 4)).toBe(UNSAVABLE)
})
