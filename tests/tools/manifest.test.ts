import { readFileSync } from "node:fs"
import { describe, expect, it } from "vitest"
import { PROJECT_ROOT } from "../../tools/folders"
import { readManifest } from "../../tools/manifest"
import { writeScratch } from "../support/scratch"

describe("the manifest", () => {
  it("names the key and the line of a fault", () => {
    const text = readFileSync(`${PROJECT_ROOT}devicescript.json`, "utf8")
    const spoilt = writeScratch(
      "m.json",
      text.replace(/"codeBudgetBytes": \d+/, '"codeBudgetBytes": "big"'),
    )
    expect(() => readManifest(spoilt)).toThrow(
      /m\.json:\d+: "simulator.codeBudgetBytes" must be a number/,
    )
  })
})
