import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it, onTestFinished, vi } from "vitest"
import { compileCached, optimizeCached } from "../../../tools/compiler/cache"
import { ENTRY } from "../../support/bare-vm"
import { scratchFolder } from "../../support/scratch"

it("the cache trusts no entry that is empty, cut short or changed", () => {
  const folder = scratchFolder()
  vi.stubEnv("XDG_CACHE_HOME", folder)
  onTestFinished(() => vi.unstubAllEnvs())
  let misses = 0
  const build = () =>
    optimizeCached(compileCached(ENTRY, { [ENTRY]: "console.log(1)" }, () => misses++))
  const good = build()
  const entries = readdirSync(join(folder, "ouroboros/built")).map((name) =>
    join(folder, "ouroboros/built", name),
  )
  const damages = [
    () => {},
    (path) => truncateSync(path, 0),
    (path) => truncateSync(path, 200),
    (path) =>
      writeFileSync(path, readFileSync(path, "utf8").replace('"codeBytes":', '"codeBytes":1')),
  ]
  for (const damage of damages) {
    entries.forEach(damage)
    expect(build()).toEqual(good)
  }
  expect([entries.length, misses]).toEqual([2, damages.length])
})
