import { gunzipSync } from "node:zlib"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { INDEX_BYTES, STORE_OFFSET } from "../../../tools/image/store"
import { addPages, erased, formatUf2 } from "../../../tools/image/uf2"
import { InputError } from "../../../tools/input-error"
import { formatSavedFlash } from "../../../tools/saves/saved-flash"
import { load, RELEASED, SETTINGS, store } from "../../support/backups"
import { standInFirmware } from "../../support/command"
import { fixture } from "../../support/fixtures"

function uf2Of(offset, bytes) {
  const pages = new Map()
  addPages(pages, offset, bytes)
  return formatUf2(pages)
}

it.each(
  Object.entries({
    "a raw store": store,
    "a whole flash": Buffer.concat([erased(STORE_OFFSET), store, erased(1 << 20)]),
    "a UF2": uf2Of(STORE_OFFSET, store),
    "the simulator's text": formatSavedFlash(SETTINGS),
    "that text saved on Windows": `\ufeff${formatSavedFlash(SETTINGS).replaceAll("\n", "\r\n")}`,
  }),
)("reads every setting in %s", async (_, bytes) => {
  expect((await load(bytes)).settings).toEqual(SETTINGS)
})

it("reads the terminal's file of release 1", async () => {
  const { settings } = await load(gunzipSync(fixture("flash-v1.txt.gz")))
  expect([...settings.keys()]).toContain("options")
})

describe("a damaged file", () => {
  it("is warned of, or refused, whichever bit of a record's key is flipped", async () => {
    expect((await load(store)).warnings).toEqual([])
    const start = store.indexOf(":topClassic")
    for (let bit = 0; bit < 8 * 16; bit++) {
      const spoilt = Buffer.from(store.subarray(0, INDEX_BYTES))
      spoilt[start + (bit >> 3)] ^= 1 << (bit & 7)
      const said = await load(spoilt).then(
        ({ warnings }) => warnings.join(),
        ({ message }) => message,
      )
      expect(said, `bit ${bit}`).toMatch(/looks like a damaged "topClassic"|damaged saves/)
    }
  })

  it.each([
    ["", "holds no saves; copy a console's with: picotool save -r 0x100e0000 0x10100000"],
    [standInFirmware(), "holds no saves"],
    [store.subarray(0, 9000), "cut short"],
    [uf2Of(STORE_OFFSET, store).subarray(0, 5120), "truncated"],
    [formatSavedFlash(SETTINGS).replace("c0ffee", "c0ffef"), "backup:2: damaged saves"],
  ])("is refused (%#)", async (bytes, cause) => {
    await expect(load(bytes)).rejects.toThrow(cause)
  })

  it("is refused whichever byte of a record has changed", async () => {
    const property = fc.asyncProperty(
      fc.constantFrom(...RELEASED),
      fc.nat(),
      fc.integer({ min: 1, max: 255 }),
      async ([, hex], at, flip) => {
        const spoilt = Buffer.from(store.subarray(0, INDEX_BYTES))
        spoilt[spoilt.indexOf(hex, "hex") + (at % (hex.length / 2))] ^= flip
        await expect(load(spoilt)).rejects.toThrow(InputError)
      },
    )
    await fc.assert(property, { seed: 15, numRuns: 100 })
  })
})
