import { readFileSync } from "node:fs"
import { expect, it } from "vitest"
import { textWith } from "../../support/boards"
import { json, ouroboros } from "../../support/command"
import { writeScratch } from "../../support/scratch"

it("the command shows a file, checks a copy, and refuses a bad one in every build", async () => {
  const shown = (await ouroboros("boards", "--show", "picosystem")).stdout
  expect(readFileSync(new URL(JSON.parse(shown).$schema), "utf8")).toContain('"secondButtons"')
  const checked = await ouroboros("check", writeScratch("mine.JSON", shown), "--json")
  expect(JSON.parse(checked.stdout)).toMatchObject({ scale: 3, block: 0, madctl: 0 })
  const bad = writeScratch("bad.json", textWith({ spi: { sck: 0, mosi: 1 } }))
  for (const args of [["check"], ["build", "--bytecode-only", "--board"], ["flash", "--board"]]) {
    expect(await ouroboros(...args, bad)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^ouroboros: .*bad\.json:9: "spi.sck" is 0.*\n$/),
    })
  }
})

it("lists the boards, the released ones first", async () => {
  expect((await json("boards")).map(({ id }) => id).slice(0, 6)).toEqual([
    "picopad",
    "pico-lcd-1.3",
    "pico-lcd-1.14",
    "sprig",
    "picoboy-color",
    "picosystem",
  ])
})
