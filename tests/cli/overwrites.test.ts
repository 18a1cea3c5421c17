// The command loses no file of the user's.
import { linkSync, readFileSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { protectInputs } from "../../cli/overwrites"
import { ouroboros } from "../support/command"
import { scratchFolder, writeScratch } from "../support/scratch"

describe("an output", () => {
  it.each([
    [(file) => ["replay", file, "--gif", file], "--gif would overwrite the replay"],
    [(file) => ["run", "--state", file, "--record", file], "--record would overwrite --state"],
    [(file) => ["build", "--firmware", file, "--out", file], "--out would overwrite --firmware"],
    [(file) => ["export", "--mazes", join(file, ".."), "--out", file], "would overwrite a level"],
  ])("may not be an input (%#)", async (argsFor, cause) => {
    const file = writeScratch("mine.txt", "precious")
    expect(await ouroboros(...argsFor(file))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    })
    expect(readFileSync(file, "utf8")).toBe("precious")
  })

  it("is known through links, even before it exists", () => {
    const [file, folder] = [writeScratch("in", ""), scratchFolder()]
    const at = (name) => join(folder, name)
    symlinkSync(file, at("soft"))
    linkSync(file, at("hard"))
    symlinkSync(".", at("here"))
    symlinkSync("new", at("dangling"))
    for (const name of ["soft", "hard", "here/soft"])
      expect(() => protectInputs({ in: file }, { out: at(name) })).toThrow("out would overwrite in")
    expect(() => protectInputs({}, { a: at("dangling"), b: at("here/new") })).toThrow(
      "b would overwrite a",
    )
    expect(() =>
      protectInputs({ in: file }, { a: "/dev/null", b: "/dev/null", c: at("new") }),
    ).not.toThrow()
  })
})
