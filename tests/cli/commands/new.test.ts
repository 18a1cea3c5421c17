import { readdirSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { ouroboros } from "../../support/command"
import { writeScratch } from "../../support/scratch"

describe("new", () => {
  it("refuses a folder that holds anything, and a file", async () => {
    const file = writeScratch(".notes", "mine")
    for (const path of [join(file, ".."), file]) {
      const { status, stderr } = await ouroboros("new", path)
      expect([status, stderr]).toEqual([2, expect.stringContaining("is not an empty folder")])
    }
    expect(readdirSync(join(file, ".."))).toEqual([".notes"])
  })
})
