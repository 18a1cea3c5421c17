import { expect, it } from "vitest"
import { buildProgram } from "../../tools/build-program"
import { MAX_CODE_BYTES } from "../../tools/compiler/code-size"
import { readManifest } from "../../tools/manifest"
import { ENTRY, outputOf } from "../support/bare-vm"

it("--no-optimize builds as much of the default games as fits, and says so", () => {
  const said = []
  const { codeBytes } = buildProgram(readManifest().simulator, { optimize: false }, (line) =>
    said.push(line),
  )
  expect(codeBytes).toBeLessThanOrEqual(MAX_CODE_BYTES)
  expect(said).toContainEqual(expect.stringMatching(/^warning: .*left out/))
})

it.each(readManifest().boards)("--no-optimize builds four modes for $id", (board) => {
  expect(buildProgram(board, { optimize: false }).codeBytes).toBeLessThanOrEqual(MAX_CODE_BYTES)
})

it("--no-optimize leaves out no castle that was asked for, and builds Snake if that was", () => {
  const build = (choices) => buildProgram(readManifest().simulator, { optimize: false, ...choices })
  expect(() => build({ castle: "assets/castles/1-the-gatehouse" })).toThrow("too large")
  expect(build({ game: ["snake"] }).codeBytes).toBe(build({}).codeBytes)
})

it("past its bound, keeps to the passes that need no analysis, and says so", async () => {
  const calls = (name, make) =>
    Array.from({ length: 30 }, (_, part) => {
      const body = Array.from({ length: 50 }, (_, at) => make(50 * part + at)).join("\n")
      return `function ${name}${part}() { ${body} }\n${name}${part}()`
    }).join("\n")
  const source = `const all: any[] = []
    ${calls("fill", () => "all.push({})")}
    const last = all[all.length - 1]
    ${calls("link", (at) => `last.f${at % 200} = last.f${(at + 1) % 200} || last`)}
    console.log(all.length, last.f0 === last); console.log("done")`
  const said = []
  const target = { entry: ENTRY, sources: { [ENTRY]: source }, codeBudgetBytes: MAX_CODE_BYTES }
  const program = buildProgram(target, {}, (line) => said.push(line))
  expect(said.at(-1)).toMatch(/^warning: too many kinds of value meet/)
  expect(await outputOf(program)).toEqual(["1500 true", "done"])
})
