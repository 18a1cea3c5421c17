import fc from "fast-check"
import { expect, it } from "vitest"
import { checkFitsConsole, writesBetween } from "../../../tools/cable/write-records"
import { inOtherBank } from "../../../tools/saves/record-parts"
import { loadedByVault, savedByVault } from "../../support/records"
import { hexesOf } from "../../support/saved-flash"

const KEYS = ["a", "b"]
const save = fc
  .tuple(fc.constantFrom(...KEYS), fc.constantFrom(0, 5, 208, 209, 424, 700), fc.nat(2))
  .map(([key, length, byte]) => [key, Buffer.alloc(length, byte)])
const saves = fc.array(save, { maxLength: 5 })

function after(settings, writes) {
  return new Map([...new Map([...settings, ...writes])].filter(([, value]) => value.length > 0))
}

it("leaves each record old or new wherever it is cut, and finishes when it is repeated", async () => {
  await fc.assert(
    fc.asyncProperty(saves, saves, async (first, second) => {
      const [old, wanted] = [await savedByVault(...first), await savedByVault(...second)]
      const writes = writesBetween(old, wanted)
      for (let cut = 0; cut <= writes.length; cut++) {
        const torn = after(old, writes.slice(0, cut))
        for (const key of KEYS) {
          const whole = [await loadedByVault(old, key), await loadedByVault(wanted, key)]
          expect(whole).toContain(await loadedByVault(torn, key))
        }
        expect(hexesOf(after(torn, writesBetween(torn, wanted)))).toEqual(hexesOf(wanted))
      }
      expect(writesBetween(after(old, writes), wanted)).toEqual([])
    }),
    { seed: 1, numRuns: 60 },
  )
})

it("does not make a damaged record look sound by moving it", async () => {
  const settings = await savedByVault(["a", Buffer.alloc(300, 1)])
  settings.get("a.11")[0] ^= 1
  expect(await loadedByVault(inOtherBank("a", settings), "a")).toBe("damaged")
})

it.each([
  [[["a-key-that-is-too-long", 1]], 'cannot store the record "a-key-that-is-too-long"'],
  [[["a", 235]], 'cannot store the record "a"'],
  [Array.from({ length: 40 }, (_, at) => [`k${at}`, 216]), "the saves need more than"],
])("refuses what a console has no room for: %#", (sizes, cause) => {
  const settings = new Map(sizes.map(([key, length]) => [key, new Uint8Array(length)]))
  expect(() => checkFitsConsole("s.txt", settings)).toThrow(new RegExp(`^s.txt: .*${cause}`))
})
