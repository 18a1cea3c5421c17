// The command loses no file of the user's, and passes none of their text to the terminal raw.
import {
  existsSync,
  linkSync,
  lstatSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs"
import { join } from "node:path"
import { Command } from "commander"
import { describe, expect, it } from "vitest"
import { withContentOptions } from "../../cli/arguments"
import { protectInputs } from "../../cli/overwrites"
import { castlesOf, loadCastles } from "../../tools/assets/content"
import { readFont } from "../../tools/assets/font"
import { buildProgram } from "../../tools/build-program"
import { writeWhole } from "../../tools/files"
import { MAX_PROGRAM_BYTES } from "../../tools/image/store"
import { readManifest } from "../../tools/manifest"
import { writeCastle, writeLargestCastle } from "../support/castles"
import { BIN, ouroboros, runProgram } from "../support/command"
import { scratchFolder, writeScratch } from "../support/scratch"

const OPEN_MAZE = `>${".".repeat(17)}\n${`${".".repeat(18)}\n`.repeat(13)}`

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

  it.skipIf(!existsSync("/dev/full"))("that fails on stdout fails the command", async () => {
    const script = '"$0" "$1" boards --json > /dev/full'
    expect(await runProgram("sh", ["-c", script, process.execPath, BIN])).toMatchObject({
      status: 1,
      stderr: "ouroboros: cannot write to standard output: no space left on device\n",
    })
  })
})

describe("check", () => {
  it("spells out control characters, and keeps them in JSON", async () => {
    const name = "a\x1b[2J\x07\x9bb"
    const maze = writeScratch("m.txt", `name: ${name}\n${OPEN_MAZE}`)
    const [plain, json] = [await ouroboros("check", maze), await ouroboros("check", maze, "--json")]
    expect(plain.stdout).toContain("a\\u001b[2J\\u0007\\u009bb: a sound maze")
    expect(plain.stderr + json.stdout).not.toMatch(/(?!\n)\p{Cc}/u)
    expect(JSON.parse(json.stdout).name).toBe(name)
  })

  it("takes one of a castle's files for the castle", async () => {
    const plan = join(writeCastle({ plan: "5 0 2" }, "_3"), "plan_chateau_3.txt")
    expect((await ouroboros("check", plan)).stdout).toContain("a playable castle of 1 row")
  })

  it("refuses what is too large to build", async () => {
    expect(await ouroboros("check", writeLargestCastle(500))).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(`the limit of the board's flash is ${MAX_PROGRAM_BYTES}`),
    })
  })

  it.each(readManifest().boards)("has 6 KB for levels on $id", (board) => {
    expect(MAX_PROGRAM_BYTES - buildProgram(board).bytecode.length).toBeGreaterThan(6 * 1024)
  })
})

describe("--castle", () => {
  const optionsOf = (line) =>
    withContentOptions(new Command().action(() => {}))
      .parse(line.split(" "), { from: "user" })
      .opts()

  it.each([
    ["--castle a --castle b", "a b"],
    ["--castle a --set 1 --castle b --castle a -s 2", "a1 b a2"],
    ["--set 3 --castle a --castle b --set 4", "a3 b4"],
  ])("is repeatable, each with its own set: %s", (line, expected) => {
    const places = castlesOf(optionsOf(line))
    expect(places.map(({ folder, set }) => folder + (set ?? "")).join(" ")).toBe(expected)
  })

  it("lists each castle in order, and tells two sets of one folder apart", () => {
    const folder = writeCastle({ plan: "5 0 2" }, "2", writeCastle({ plan: "5 2" }, "1"))
    const castles = loadCastles(
      {
        castle: [
          { folder, set: 2 },
          { folder, set: 1 },
        ],
      },
      readFont(),
      () => {},
    )
    expect(castles.map(({ name }) => name.slice(0, 3))).toEqual(["2 O", "1 O", "The", "The", "The"])
  })
})
