import { lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { writeWhole } from "../../tools/files"
import { scratchFolder } from "../support/scratch"

describe("an output", () => {
  it("is written through a symbolic link, and keeps its permissions", () => {
    const folder = scratchFolder()
    writeFileSync(join(folder, "old"), "", { mode: 0o600 })
    for (const target of ["old", "new"]) {
      const link = join(folder, `to-${target}`)
      symlinkSync(target, link)
      writeWhole(link, "data")
      expect([
        lstatSync(link).isSymbolicLink(),
        readFileSync(join(folder, target), "utf8"),
      ]).toEqual([true, "data"])
    }
    expect(statSync(join(folder, "old")).mode & 0o777).toBe(0o600)
  })
})
