// Installs the package as a user would. This needs the npm registry, so `npm test` leaves it out.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { gunzipSync } from "node:zlib"
import { pathToFileURL } from "node:url"
import { describe, expect, it } from "vitest"
import { flashWith } from "../../sim/emulator/flash-image"
import { PROJECT_ROOT } from "../../tools/folders"
import { parseUf2 } from "../../tools/image/uf2"
import { PAGE_URL, runProgram, standInFirmware, startProgram } from "../support/command"
import { hasFirmware, ProbedBoard } from "../support/emulator"
import { scratchFolder, writeScratch } from "../support/scratch"

const SOURCES = {
  "a tarball": async () => {
    const folder = scratchFolder()
    const { stdout } = await runProgram("npm", ["pack", "--silent", "--pack-destination", folder], {
      cwd: PROJECT_ROOT,
    })
    return join(folder, stdout.trim())
  },
  "a git URL": async () => `git+${pathToFileURL(PROJECT_ROOT).href}`,
}

const INSTALL = ["install", "--prefer-offline", "--no-audit", "--no-fund", "--ignore-scripts"]

async function succeed(cwd, file, ...args) {
  const { status, stdout, stderr } = await runProgram(file, args, { cwd })
  expect(status, stdout + stderr).toBe(0)
  return stdout
}

async function folderWith(source) {
  const cwd = scratchFolder()
  writeFileSync(join(cwd, "package.json"), "{}")
  await succeed(cwd, "npm", ...INSTALL, await SOURCES[source]())
  return cwd
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map(
    (name) => `${name} ${statSync(join(folder, name)).mtimeMs}`,
  )

it.for(Object.keys(SOURCES))(
  "works from %s, and writes only where it should",
  async (source, { skip }) => {
    skip(
      source === "a git URL" && !existsSync(join(PROJECT_ROOT, ".git")),
      "this is not a git checkout",
    )
    const [cwd, outside] = [await folderWith(source), scratchFolder()]
    const [cache, temporary, out] = ["my cache", "tmp", "my game.uf2"].map((name) =>
      join(outside, name),
    )
    mkdirSync(temporary)
    const options = { cwd, env: { ...process.env, XDG_CACHE_HOME: cache, TMPDIR: temporary } }
    const before = filesIn(cwd)
    const run = await runProgram(
      "npx",
      ["ouroboros", "run", "--engine", "vm", "--keys", "U,,L", "--json"],
      options,
    )
    expect(JSON.parse(run.stdout)).toMatchObject({ moves: 3 })
    await runProgram(
      "npx",
      ["ouroboros", "build", "--firmware", writeScratch("f.uf2", standInFirmware()), "--out", out],
      options,
    )
    const play = await startProgram(
      "npx",
      ["ouroboros", "play", "--no-open", "--port", "0"],
      PAGE_URL,
      options,
    )
    const page = await (await fetch(play.match[0])).text()
    play.stop()
    expect([
      page.includes("loadVm"),
      existsSync(out),
      readdirSync(cache),
      readdirSync(temporary),
    ]).toEqual([true, true, ["ouroboros"], []])
    expect(filesIn(cwd)).toEqual(before)
  },
)

describe("a new game, from the installed package", () => {
  let game

  it("installs, passes its own test and type check, and is exported and built", async () => {
    const cwd = await folderWith("a tarball")
    await succeed(cwd, "npx", "ouroboros", "new", "my game")
    game = join(cwd, "my game")
    await succeed(game, "npm", ...INSTALL)
    expect(await succeed(game, "npm", "test")).toMatch(/3 passed/)
    // Before the package had `exports`, any of its modules could be imported by its path.
    writeFileSync(join(game, "src/deep.ts"), 'export * from "ouroboros-snake/src/engine/bytes"\n')
    await succeed(game, "npm", "run", "typecheck")

    await succeed(game, "npx", "ouroboros", "export", "--game", ".", "--out", "game.html")
    const [, lines] = /"lines":"([^"]*)"/.exec(readFileSync(join(game, "game.html"), "utf8"))
    expect(gunzipSync(Buffer.from(lines, "base64")).toString()).toContain("src/hunt-scene.ts")
    const firmware = process.env.OUROBOROS_FIRMWARE ?? writeScratch("f.uf2", standInFirmware())
    const flags = ["--game", ".", "--board", "picopad", "--firmware", firmware, "--out", "game.uf2"]
    await succeed(game, "npx", "ouroboros", "build", ...flags)
    expect(readFileSync(join(game, "game.uf2")).includes("Gems {0}")).toBe(true)
  })

  it.skipIf(!hasFirmware)("answers a button on the emulator", () => {
    const image = parseUf2("game.uf2", readFileSync(join(game, "game.uf2")))
    const board = new ProbedBoard("picopad", flashWith(image)).untilTitle()
    expect([board.shows("Gems"), board.tap("a").shows("Gems")]).toEqual([false, true])
    expect(board.tap("b").shows("Again")).toBe(true)
  })
})
