import { readFileSync } from "node:fs"
import { expect, it } from "vitest"
import * as hal from "../../../hal/index"
import * as testing from "../../../sim/node/testing"
import * as engine from "../../../src/engine/index"
import { ExportReader } from "../../../tools/reference/exports"
import { REFERENCE_PATH, referencePage } from "../../../tools/reference/reference-page"
import { writeScratch } from "../../support/scratch"

const page = readFileSync(REFERENCE_PATH, "utf8")

it("docs/reference.md is what `npm run reference` writes", async () => {
  expect(page).toBe(await referencePage())
})

it("it names every value that the entry points have when they run", () => {
  for (const name of Object.keys({ ...engine, ...hal, ...testing }))
    expect(page).toMatch(new RegExp(`^(### ${name}$|- \`${name}\\b)`, "m"))
})

it("a class is told by its comments and signatures, without its private parts or the build's tags", () => {
  const path = writeScratch(
    "module.ts",
    `/** Digs. */
    export class Mole {
      depth = 0
      private secret = 1
      constructor(readonly name: string, private pace: number = 1) {}
      /**
       * Goes
       * down.
       * @hot
       */
      dig(_steps: number, ...ways: string[]): void {}
    }
    const hidden = 1`,
  )
  const [mole, ...others] = new ExportReader([path]).exportsOf(path)
  expect([mole.comment, others]).toEqual(["Digs.", []])
  expect(mole.members).toEqual([
    { signature: "depth: number", comment: "" },
    { signature: "constructor(name: string, pace?: number)", comment: "" },
    { signature: "readonly name: string", comment: "" },
    { signature: "dig(steps: number, ...ways: string[]): void", comment: "Goes down." },
  ])
})
