import { describe, expect, it } from "vitest"
import { compile } from "../../../../tools/compiler/compile"
import { ENTRY } from "../../../support/bare-vm"
import { compareBuilds } from "./compare"
import { shrunkFinding } from "./finding"
import { randomProgram } from "./grammar/program"
import { loadToolchain } from "./toolchain"

const toolchain = await loadToolchain()

describe("the generator", () => {
  it("writes one program for each seed", () => {
    expect(randomProgram(7)).toBe(randomProgram(7))
    expect(randomProgram(7)).not.toBe(randomProgram(8))
  })

  it("compiles, by its shortcuts, to what a build does", () => {
    toolchain.compile(randomProgram(1))
    const source = randomProgram(2)
    const { bytecode, lines } = compile(ENTRY, { [ENTRY]: source })
    const quick = toolchain.compile(source)
    expect(quick.bytecode.equals(bytecode)).toBe(true)
    expect(quick.lines).toEqual(lines)
  })

  /** Stands for an optimiser with a fault, by building a changed source. */
  const miscompiling = (right, wrong) => {
    let last
    return {
      compile: (source) => toolchain.compile((last = source)),
      optimize: () => toolchain.compile(last.replace(right, wrong)),
    }
  }
  const optimizingBy = (optimize) => ({ ...toolchain, optimize })
  const CRASH = "let box: any\nconsole.log(box.size)"

  it.each([
    ["another number", "console.log(5 - 2)", miscompiling("-", "+"), "differs"],
    ["a crash on another line", CRASH, miscompiling("\n", "\n\n"), "differs"],
    ["a crash with another message", CRASH, miscompiling("size", "side"), "differs"],
    [
      "a function's other name",
      "function f() {}\nconsole.log(f)",
      miscompiling(/\bf\b/g, "g"),
      "same",
    ],
    ["an optimiser that throws", "", optimizingBy(() => JSON.parse("")), "optimiser fails"],
    [
      "damaged bytecode",
      "",
      optimizingBy((plain) => ({ ...plain, bytecode: Buffer.alloc(256) })),
      "VM fails",
    ],
    ["a loop without end", "for (;;) {}", toolchain, "meets a limit"],
    ["a mistake in the source", "missing()", toolchain, "does not compile"],
  ])("judges %s", async (_, source, tools, verdict) => {
    expect((await compareBuilds(source, tools)).verdict).toBe(verdict)
  })

  it("shrinks a finding, and gives its seed and both results", async () => {
    const source = `function unused(a: number) {
      return a * 2;
    }
    for (let turn = 0; turn < 2; turn++) {
      console.log("turn", turn);
      if (turn) {
        console.log([7, 9 - 4][1]);
      }
    }`
    expect(await shrunkFinding(12, source, miscompiling("-", "+"))).toBe(
      'console.log(9 - 4);\n// seed 12: differs\n// plain:     ["5"]\n// optimised: ["13"]\n',
    )
  })
})
