import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { ADVICE } from "../../../tools/image/advice"
import { INDEX_BYTES, STORE_OFFSET } from "../../../tools/image/store"
import { parseUf2 } from "../../../tools/image/uf2"
import { store } from "../../support/backups"
import { ouroboros, standInFirmware } from "../../support/command"
import { scratchFolder, writeScratch } from "../../support/scratch"

const firmware = writeScratch("firmware.uf2", standInFirmware())

describe("the command", () => {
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

it("flash warns that an install erases, and an update leaves the settings alone", async () => {
  const drive = scratchFolder()
  writeFileSync(join(drive, "INFO_UF2.TXT"), "Model: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n")
  for (const flags of [[], ["--update"]]) {
    const { status, stderr } = await ouroboros(
      "flash",
      "--firmware",
      firmware,
      "--drive",
      drive,
      ...flags,
    )
    const pages = parseUf2("image", readFileSync(join(drive, "ouroboros.uf2")))
    const touchesSettings = [...pages.keys()].some(
      (offset) => offset >= STORE_OFFSET && offset < STORE_OFFSET + INDEX_BYTES,
    )
    expect([status, stderr.includes("erases any scores"), touchesSettings]).toEqual([
      0,
      !flags.length,
      !flags.length,
    ])
    expect(pages.get(STORE_OFFSET + INDEX_BYTES).toString("latin1", 128, 132)).toBe("DevS")
  }
})

describe("the owner", () => {
  it("is told this board's way into the bootloader", async () => {
    const flags = [
      "--firmware",
      writeScratch("f.uf2", standInFirmware()),
      "--drive",
      scratchFolder(),
    ]
    expect((await ouroboros("flash", "--board", "picosystem", ...flags)).stderr).toContain("hold X")
  })
})

it("flash says what the site says: of the hardware, of this console and of a dark screen", async () => {
  const drive = join(writeScratch("INFO_UF2.TXT", "Board-ID: RPI-RP2\n"), "..")
  const flags = ["--board", "sprig", "--firmware", firmware, "--drive", drive, "--update"]
  const { stderr } = await ouroboros("flash", ...flags)
  for (const words of [ADVICE.untested, "Sprig is silent", ADVICE.darkWithSaves])
    expect(stderr).toContain(words)
})
