import { readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { formatUf2 } from "../../../tools/image/uf2"
import { ouroboros } from "../../support/command"
import { BOOTROM, hasFirmware, imageOf } from "../../support/emulator"
import { scratchFolder, writeScratch } from "../../support/scratch"

describe.skipIf(!hasFirmware)("on the emulator", () => {
  it("the command takes presses, saves pictures and keeps the flash", async () => {
    const image = writeScratch("game.uf2", formatUf2(imageOf("sprig")))
    const [flash, changed, kept] = ["flash.bin", "changed.png", "kept.png"].map((name) =>
      join(scratchFolder(), name),
    )
    const emulate = (board, ...args) =>
      ouroboros("emulate", image, "--board", board, "--bootrom", BOOTROM, ...args)
    const toOptions = "2200:a,2500:up,2800:up,3100:a"
    const first = await emulate(
      "sprig",
      "--flash",
      flash,
      "--press",
      `${toOptions},3400:right,4000:b`,
      "--shot",
      `3900:${changed}`,
    )
    expect(first).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("* start: ouroboros"),
    })
    await emulate("sprig", "--flash", flash, "--press", toOptions, "--png", kept)
    expect(readFileSync(kept).equals(readFileSync(changed))).toBe(true)
    const brief = await emulate("sprig", "--seconds", "0.0001", "--miss-cycles", "0")
    expect(brief.stdout).toMatch(/awake \d+\.\d%/)
    expect((await emulate("sprig", "--clocks-per-byte", "7")).stderr).toContain("from 8 to 16")
    expect(await emulate("pico-lcd-1.3")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("freeze"),
    })
  })
})
