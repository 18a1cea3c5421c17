// The command is bundled into the user's cache, which must never make it stale or stop it.
import {
  cpSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { PROJECT_ROOT } from "../../tools/folders"
import { BIN, runProgram } from "../support/command"
import { scratchFolder, writeScratch } from "../support/scratch"

async function helpFrom(bin, cache) {
  const env = { ...process.env, XDG_CACHE_HOME: cache }
  const { status, stdout, stderr } = await runProgram(process.execPath, [bin, "--help"], { env })
  expect([status, stderr]).toEqual([0, ""])
  return stdout
}

it.skipIf(process.platform !== "linux")(
  "is made once, and again if a source changes or it is cut short",
  async () => {
    const [copy, cache] = [scratchFolder(), scratchFolder()]
    for (const name of ["bin", "cli", "hal", "sim", "src", "tools", "package.json"])
      cpSync(join(PROJECT_ROOT, name), join(copy, name), { recursive: true })
    symlinkSync(join(PROJECT_ROOT, "node_modules"), join(copy, "node_modules"))
    const help = () => helpFrom(join(copy, "bin/ouroboros.js"), cache)
    await help()
    const folder = join(cache, "ouroboros/command")
    const bundle = join(folder, readdirSync(folder)[0])
    const { ino, size } = statSync(bundle)
    expect(await help()).toContain("Snake for")
    expect(statSync(bundle).ino).toBe(ino)

    truncateSync(bundle, size - 100)
    expect(await help()).toContain("Snake for")
    const source = join(copy, "cli/command.ts")
    writeFileSync(source, readFileSync(source, "utf8").replace("Snake for", "Worms for"))
    expect(await help()).toContain("Worms for")
  },
)

it("runs where the cache cannot be written", async () => {
  expect(await helpFrom(BIN, writeScratch("a file", ""))).toContain("Snake for")
})
