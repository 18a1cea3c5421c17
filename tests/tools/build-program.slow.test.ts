import { expect, it } from "vitest"
import { buildProgram } from "../../tools/build-program"
import { MAX_CODE_BYTES } from "../../tools/compiler/code-size"
import { readManifest } from "../../tools/manifest"

it("--no-optimize builds as much of the default games as fits, and says so", () => {
  const said = []
  const { codeBytes } = buildProgram(readManifest().simulator, { optimize: false }, (line) =>
    said.push(line),
  )
  expect(codeBytes).toBeLessThanOrEqual(MAX_CODE_BYTES)
  expect(said).toContainEqual(expect.stringMatching(/^warning: .*left out/))
})

it("--no-optimize leaves out no castle that was asked for, and builds Snake if that was", () => {
  const build = (choices) => buildProgram(readManifest().simulator, { optimize: false, ...choices })
  expect(() => build({ castle: "assets/castles/1-the-gatehouse" })).toThrow("too large")
  expect(build({ game: ["snake"] }).codeBytes).toBe(build({}).codeBytes)
})
