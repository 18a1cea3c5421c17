// The power fails inside the real firmware's writes, and the owner follows the manual.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { beforeAll, describe, expect, it } from "vitest"
import { flashWith } from "../../sim/emulator/flash-image"
import { INDEX_BYTES, STORE_BYTES, STORE_OFFSET } from "../../tools/image/store"
import { copyToFlash, parseUf2 } from "../../tools/image/uf2"
import { readStoreIndex } from "../../tools/saves/store-index"
import { SETTINGS } from "../support/backups"
import { ouroboros } from "../support/command"
import { hasFirmware, imageOf, ProbedBoard, targetRunning } from "../support/emulator"
import { scratchFolder, writeScratch } from "../support/scratch"

const WRITES = 110
const COUNTS_IN_FLASH = `
  for (let count = 1; count <= ${WRITES}; count++) {
    const value = Buffer.alloc(216)
    value[0] = count
    await handheld.storage.write("count", value)
  }
  for (;;) await handheld.clock.waitUntil(handheld.clock.nowMs() + 1000)`

const indexOf = (flash) => flash.slice(STORE_OFFSET, STORE_OFFSET + INDEX_BYTES)
const countIn = ({ settings }) => settings.get("count")?.[0] ?? 0
const generationOf = (index) =>
  Math.max(...[8, INDEX_BYTES / 2 + 8].map((at) => Buffer.from(index).readInt32LE(at)))

/** Switches on, and gives the game time to start. */
function powerOn(flash) {
  const board = new ProbedBoard("picopad", flash)
  board.runFor(2500)
  return board
}

describe.skipIf(!hasFirmware)("on the emulator", () => {
  /** The store's index after each erase of a sector and each write of a page. */
  const cuts = []

  beforeAll(() => {
    const image = imageOf(targetRunning("picopad", COUNTS_IN_FLASH), { settings: SETTINGS })
    const board = new ProbedBoard("picopad", flashWith(image))
    const workOnFlash = board.chip.onBreak
    board.chip.onBreak = (code) => {
      workOnFlash(code)
      cuts.push(indexOf(board.chip.flash))
    }
    board.runFor(8000)
  })

  it("wherever the cut falls, the store holds every save that was finished", () => {
    const found = cuts.map(readStoreIndex)
    for (const [at, store] of found.entries()) {
      expect(store.damage).toBeUndefined()
      expect(Object.fromEntries(store.settings)).toMatchObject(Object.fromEntries(SETTINGS))
      expect([0, 1]).toContain(countIn(store) - countIn(found[at - 1] ?? store))
    }
    expect(countIn(found.at(-1))).toBe(WRITES)
    expect(generationOf(cuts.at(-1))).toBeGreaterThanOrEqual(4)
    expect(found.filter(({ interruption }) => interruption).length).toBeGreaterThanOrEqual(WRITES)
  })

  /** The game's own image, with the last store of that generation whose write was cut short. */
  function flashCutIn(generation) {
    const cut = cuts.findLast(
      (index) => generationOf(index) === generation && readStoreIndex(index).interruption,
    )
    const flash = flashWith(imageOf("picopad"))
    flash.set(cut, STORE_OFFSET)
    return flash
  }

  const backupOf = (flash) =>
    writeScratch("saves.bin", flash.subarray(STORE_OFFSET, STORE_OFFSET + STORE_BYTES))

  it.each([
    [1, "before the next start", 0, "a write was cut short"],
    [2, "after two dark starts", 2, "a write was cut short"],
    [4, "after two dark starts", 2, "a write was cut short"],
    [3, "after one dark start", 1, "half of the store was erased"],
  ])("in generation %i, a backup %s brings the scores back", async (...row) => {
    const [generation, , darkStarts, warning] = row
    let flash = flashCutIn(generation)
    for (let start = 0; start < darkStarts; start++) {
      const board = powerOn(flash)
      expect(board.panel.isLit()).toBe(false)
      flash = board.flash()
    }
    const backup = backupOf(flash)
    const listed = await ouroboros("saves", backup)
    expect(listed).toMatchObject({ status: 0, stdout: expect.stringContaining("1. ZOE     61") })
    expect(listed.stderr).toMatch(new RegExp(`^warning: .*${warning}.* --saves .*\n$`))

    const out = join(scratchFolder(), "game.uf2")
    const firmware = process.env.OUROBOROS_FIRMWARE
    await ouroboros("build", "--firmware", firmware, "--saves", backup, "--out", out)
    copyToFlash(parseUf2(out, readFileSync(out)), flash)
    const board = new ProbedBoard("picopad", flash).untilTitle().tap("a").choose("Scores")
    for (let page = 0; page < 8 && !board.shows("Arcade"); page++) board.tap("left")
    expect(board.showsBeside("ZOE", "61")).toBe(true)
    expect((await ouroboros("saves", backupOf(board.flash()))).stderr).toBe("")
  })

  it("a second start may bring the game back by itself, and a first may erase all", async () => {
    expect(powerOn(powerOn(flashCutIn(3)).flash()).panel.isLit()).toBe(true)
    const { stdout } = await ouroboros("saves", backupOf(powerOn(flashCutIn(1)).flash()))
    expect(stdout).toContain("No scores.")
  })
})
