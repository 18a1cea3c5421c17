import { readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { formatUf2 } from "../../../tools/image/uf2"
import { ouroboros } from "../../support/command"
import { BOOTROM, hasFirmware, imageOf } from "../../support/emulator"
import { addToGame, newGame } from "../../support/own-games"
import { scratchFolder, writeScratch } from "../../support/scratch"

/** Builds a game of one's own that runs `statement` as it opens. */
async function imageRunning(statement) {
  const [game, image] = [newGame(), join(scratchFolder(), "game.uf2")]
  const line = addToGame(game, statement)
  const firmware = process.env.OUROBOROS_FIRMWARE
  await ouroboros("build", "--game", game, "--firmware", firmware, "--out", image)
  return { line, emulate: (...args) => ouroboros("emulate", image, "--bootrom", BOOTROM, ...args) }
}

describe.skipIf(!hasFirmware)("on the emulator", () => {
  it("profiles by source line, and the run is the same without", async () => {
    const { line, emulate } = await imageRunning(
      "stage.caretaker = { attend: async (nowMs: number) => { for (let turn = 0; turn < 4000; turn++) stage.careDueMs += turn; return nowMs } }",
    )
    const { stdout } = await emulate("--from", "2500", "--profile")
    const [, busiest] = /Line, by its own time\n(.*)/.exec(stdout)
    expect(busiest).toMatch(new RegExp(`src/game\\.ts:${line} \\(inline\\)$`))
    expect(stdout).toMatch(/From 2\.50 s to 3\.50 s:\n {2}Awake: .*%\n[^]*Heap: at most \d+ of/)
    const [awakePercent, busyMs] = [/Awake: ([\d.]+)/, /Busy: ([\d.]+)/].map((figure) =>
      Number(figure.exec(stdout)[1]),
    )
    expect(busyMs / 10).toBeGreaterThanOrEqual(awakePercent - 0.1)
    expect(busyMs).toBeLessThanOrEqual(1000)
    expect(stdout.startsWith((await emulate("--from", "2500")).stdout)).toBe(true)
    expect(await emulate("--from", "3500")).toMatchObject({ status: 2, stdout: "" })
  })

  it("names a crash's file and line", async () => {
    const { line, emulate } = await imageRunning(
      'if (stage.clock.nowMs() >= 0) throw new Error("a mole fell")',
    )
    expect(await emulate()).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(new RegExp(`a mole fell\n.*src/game\\.ts:${line}\\)`)),
    })
  })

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
    expect(first.stdout).toMatch(/\d+ sent most of the screen: mean [\d.]+ ms, worst/)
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
