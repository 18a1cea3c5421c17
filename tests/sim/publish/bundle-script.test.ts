import { rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { bundleScript } from "../../../sim/publish/bundle-script"
import { writeScratch } from "../../support/scratch"

it("a cached script follows its imports and its options", () => {
  const entry = writeScratch("main.ts", `import { word } from "./word"\nconsole.log(word)`)
  const imported = join(entry, "../word.ts")
  for (const word of ["apple", "apple", "pear"]) {
    writeFileSync(imported, `export const word = "${word}"`)
    expect(bundleScript(entry)).toContain(word)
  }
  expect(bundleScript(entry, { globalName: "orchard" })).toContain("orchard")
  rmSync(imported)
  expect(() => bundleScript(entry)).toThrow("./word")
})
