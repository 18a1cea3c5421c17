// Installs the package as a user would. This needs the npm registry, so `npm test` leaves it out.
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { expect, it } from "vitest"
import { PROJECT_ROOT } from "../../tools/folders"
import { scratchFolder } from "../support/big-castle"
import {
  PAGE_URL,
  runProgram,
  standInFirmware,
  startProgram,
  writeScratch,
} from "../support/command"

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
    const [cwd, outside] = [scratchFolder(), scratchFolder()]
    writeFileSync(join(cwd, "package.json"), "{}")
    const install = await runProgram(
      "npm",
      [
        "install",
        "--prefer-offline",
        "--no-audit",
        "--no-fund",
        "--ignore-scripts",
        await SOURCES[source](),
      ],
      { cwd },
    )
    expect(install.status, install.stderr).toBe(0)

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
