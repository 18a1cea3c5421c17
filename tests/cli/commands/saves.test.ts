import { describe, expect, it } from "vitest"
import { store } from "../../support/backups"
import { ouroboros } from "../../support/command"
import { writeScratch } from "../../support/scratch"

describe("a damaged file", () => {
  it("whose key is garbled does not just have no scores", async () => {
    const spoilt = Buffer.from(store)
    spoilt.write("torClassic", store.indexOf("topClassic"))
    const { status, stderr } = await ouroboros("saves", writeScratch("saves.bin", spoilt))
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/^warning: .*"torClassic" looks like a damaged "topClassic"/),
    ])
  })
})

describe("the command", () => {
  it("lists a store whose last write was cut short, with a warning", async () => {
    const cut = Buffer.from(store).fill(0x42, 7000, 7100)
    const { status, stdout, stderr } = await ouroboros("saves", writeScratch("saves.bin", cut))
    expect([status, stdout]).toEqual([0, expect.stringContaining("1. ZOE     61")])
    expect(stderr).toMatch(/^warning: .*saves.bin: a write was cut short.* --saves .*\n$/)
  })

  it("prints a listing", async () => {
    const { stdout } = await ouroboros("saves", writeScratch("saves.bin", store))
    expect(stdout).toContain("Scores in arcade:\n  1. ZOE     61  speed 7, wrap, assisted\n")
  })
})
