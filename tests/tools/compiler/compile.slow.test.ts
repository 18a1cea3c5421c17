import { expect, it } from "vitest"
import { compile } from "../../../tools/compiler/compile"
import { ENTRY } from "../../support/bare-vm"

it("says something of a chain of calls that is too long for it", () => {
  const links = Array.from(
    { length: 2000 },
    (_, at) => `function f${at}(): number { return f${at + 1}() }`,
  )
  const source = `${links.join("\n")}\nfunction f2000() { return 1 }\nconsole.log(f0())`
  expect(() => compile(ENTRY, { [ENTRY]: source })).toThrow(/^src\/main.ts:.*the compiler/)
})
