import { appendFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { ouroboros } from "../../support/command"
import { newGame } from "../../support/own-games"
import { scratchFolder } from "../../support/scratch"

describe("the command", () => {
  const build = (folder) =>
    ouroboros("build", "--game", folder, "--simulator", "--out", join(scratchFolder(), "a.devs"))

  it("prints every error, one a line", async () => {
    const folder = newGame()
    const faults = Array.from({ length: 8 }, (_, at) => `const wrong${at}: number = "a"\n`)
    writeFileSync(join(folder, "src/faults.ts"), `${faults.join("")}export {}`)
    appendFileSync(join(folder, "src/game.ts"), 'import "./faults"\n')
    const { status, stderr } = await build(folder)
    expect([status, stderr.trim().split("\n")]).toEqual([
      2,
      faults.map((_, at) => expect.stringContaining(`src/faults.ts:${at + 1}:7: Type 'string'`)),
    ])
  })

  it("warns with the file and the line, from the cache too, and builds", async () => {
    const folder = newGame()
    writeFileSync(join(folder, "src/odd.ts"), "const list = [1]\nconsole.log(list[0.5])\nexport {}")
    appendFileSync(join(folder, "src/game.ts"), 'import "./odd"\n')
    for (const { status, stderr } of [await build(folder), await build(folder)]) {
      const warnings = stderr.split("\n").filter((line) => line.startsWith("warning"))
      expect([status, warnings]).toEqual([
        0,
        [expect.stringMatching(/src\/odd.ts:2: .*Math.floor/)],
      ])
    }
  })
})
