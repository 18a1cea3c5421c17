// Whole programs must print the same, plain and optimised.
import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { compile } from "../../../tools/compiler/compile"
import { optimize } from "../../../tools/optimizer/optimize"
import { orElse } from "../../../tools/or-else"
import { compareBuilds, isFault } from "./generator/compare"
import { shrunkFinding } from "./generator/finding"
import { randomProgram } from "./generator/grammar/program"
import { loadToolchain } from "./generator/toolchain"
import { ENTRY, outputOf } from "../../support/bare-vm"

/** DeviceScript's own devs/run-tests folder. */
const LANGUAGE_TESTS = process.env.OUROBOROS_LANGUAGE_TESTS
const PROGRAM_COUNT = Number(process.env.OUROBOROS_RANDOM_PROGRAMS ?? 40)

const toolchain = await loadToolchain()

describe("a random program prints the same", () => {
  const seeds = Array.from({ length: PROGRAM_COUNT }, (_, index) => index + 1)
  it.each(seeds)("with seed %i", async (seed) => {
    const source = randomProgram(seed)
    const result = await compareBuilds(source, toolchain)
    if (isFault(result)) expect.fail(await shrunkFinding(seed, source, toolchain))
    expect(result.verdict, source + result.actual).toBe("same")
    expect(result.expected.length).toBeGreaterThan(0)
    expect(result.optimized.codeBytes).toBeLessThan(result.plain.codeBytes)
  })
})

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

describe.skipIf(!LANGUAGE_TESTS)("DeviceScript's language test prints the same", () => {
  const names = LANGUAGE_TESTS ? readdirSync(LANGUAGE_TESTS).filter((n) => /\.tsx?$/.test(n)) : []
  const files = Object.fromEntries(
    names.map((name) => [`src/${name}`, readFileSync(join(LANGUAGE_TESTS, name), "utf8")]),
  )
  it.for(names.filter((name) => !name.endsWith(".d.ts")))("%s", async (name, { skip }) => {
    const source = `import "./${name.replace(/\.tsx?$/, "")}"\nconsole.log("done")`
    const plain = orElse(() => compile(ENTRY, { ...files, [ENTRY]: source }), undefined)
    if (!plain) skip("it is too new for the pinned compiler")
    const expected = await outputOf(plain, 60_000)
    expect(expected.at(-1)).toBe("done")
    expect(await outputOf(optimize(plain), 60_000)).toEqual(expected)
  })
})
