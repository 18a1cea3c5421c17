import { expect, it } from "vitest"
import { compile } from "../../../tools/compiler/compile"
import { ENTRY, outputOf } from "../../support/bare-vm"

const MAIN = `import { LIMIT } from "./limit"
  const twice = 2 * LIMIT
  console.log(twice); console.log("done")`
const withLimit = (limit) =>
  compile(ENTRY, { [ENTRY]: MAIN, "src/limit.ts": `export const LIMIT = ${limit}` })

it("a file that is not parsed again still follows a change in one that it imports", async () => {
  const first = withLimit(1)
  expect(await outputOf(withLimit(4))).toEqual(["8", "done"])
  expect(() => withLimit("'four'")).toThrow(/^src\/main.ts:2:/)
  expect(withLimit(1)).toEqual(first)
})

it("a refusal is made again", () => {
  const source = "class Box { get size() { return 1 } }\nconsole.log(new Box().size)"
  for (let attempt = 0; attempt < 2; attempt++)
    expect(() => compile(ENTRY, { [ENTRY]: source })).toThrow(/^src\/main.ts:1:/)
})
