import { existsSync } from "node:fs"
import { join } from "node:path"
import { gunzipSync } from "node:zlib"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { MemoryStorage } from "../../../sim/node/memory-handheld"
import { listingOf } from "../../../sim/saves/listing"
import { loadSaves } from "../../../sim/saves/load-saves"
import { SavedRecord } from "../../../src/engine/saved-record"
import { Vault } from "../../../src/engine/vault"
import { freshIndex, INDEX_BYTES, STORE_BYTES, STORE_OFFSET } from "../../../tools/image/store"
import { addPages, erased, formatUf2 } from "../../../tools/image/uf2"
import { InputError } from "../../../tools/input-error"
import { formatSavedFlash } from "../../../tools/saves/saved-flash"
import { ouroboros, standInFirmware } from "../../support/command"
import { fixture } from "../../support/fixtures"
import { scratchFolder, writeScratch } from "../../support/scratch"

const RELEASED = Object.entries(JSON.parse(fixture("records-v1.json")))
const SETTINGS = new Map(
  [...RELEASED, ["1234best", "c0ffee"]].map(([key, hex]) => [
    key,
    new Uint8Array(Buffer.from(hex, "hex")),
  ]),
)
const store = Buffer.concat([freshIndex(SETTINGS)], STORE_BYTES)
const load = (bytes) => loadSaves(writeScratch("backup", bytes))

function uf2Of(offset, bytes) {
  const pages = new Map()
  addPages(pages, offset, bytes)
  return formatUf2(pages)
}

it("lists what release 1 stored", async () => {
  const { scores, medals, options, savedGames, otherRecords } = listingOf(await load(store))
  expect(scores.classic.map(({ initials, score }) => `${initials} ${score}`).slice(0, 2)).toEqual([
    "ZOE 500",
    "ZOE 40",
  ])
  expect(scores.arcade).toEqual([
    { initials: "ZOE", score: 61, speed: 7, wrap: true, assisted: true },
  ])
  expect(medals.map(({ level, medal }) => `${level} ${medal}`)).toEqual([
    "1 bronze",
    "2 bronze",
    "3 bronze",
  ])
  expect(options).toMatchObject({
    speed: 7,
    wrap: true,
    sound: false,
    safeColors: true,
    initials: "ZOE",
  })
  expect(savedGames).toMatchObject([
    { game: "snake", mode: "classic", score: 498 },
    { game: "castle", steps: 3, clues: 1 },
  ])
  expect(otherRecords).toEqual(["1234best"])
})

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

it("keeps a newer release's record, which it cannot list", async () => {
  const storage = new MemoryStorage()
  await new Vault(storage).save(new SavedRecord("topMaze", "", 99), Buffer.from("later"))
  expect(listingOf(await load(freshIndex(storage.values))).otherRecords).toEqual(["topMaze"])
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

  it("whose key is garbled does not just have no scores", async () => {
    const spoilt = Buffer.from(store)
    spoilt.write("torClassic", store.indexOf("topClassic"))
    const { status, stderr } = await ouroboros("saves", writeScratch("saves.bin", spoilt))
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/^warning: .*"torClassic" looks like a damaged "topClassic"/),
    ])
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

describe("the command", () => {
  const firmware = writeScratch("firmware.uf2", standInFirmware())

  it("prints a listing", async () => {
    const { stdout } = await ouroboros("saves", writeScratch("saves.bin", store))
    expect(stdout).toContain("Scores in arcade:\n  1. ZOE     61  speed 7, wrap, assisted\n")
  })

  it("builds the desktop's saves into an image, other games' records included", async () => {
    const [saves, out] = [
      writeScratch("saves.txt", formatSavedFlash(SETTINGS)),
      join(scratchFolder(), "game.uf2"),
    ]
    await ouroboros("build", "--firmware", firmware, "--saves", saves, "--out", out)
    expect((await loadSaves(out)).settings).toEqual(SETTINGS)
  })

  it("overwrites nothing with a damaged file", async () => {
    const drive = join(writeScratch("INFO_UF2.TXT", "Board-ID: RPI-RP2\n"), "..")
    const saves = writeScratch(
      "saves.bin",
      Buffer.from(store).fill(0, INDEX_BYTES / 2 - 8, INDEX_BYTES / 2 - 4),
    )
    const { status } = await ouroboros(
      "flash",
      "--firmware",
      firmware,
      "--drive",
      drive,
      "--saves",
      saves,
    )
    expect([status, existsSync(join(drive, "ouroboros.uf2"))]).toEqual([2, false])
  })
})
