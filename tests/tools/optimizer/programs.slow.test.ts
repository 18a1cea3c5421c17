// Whole programs must print the same, plain and optimised.
import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { compile } from "../../../tools/compiler/compile"
import { optimize } from "../../../tools/optimizer/optimize"
import { orElse } from "../../../tools/or-else"
import { ENTRY, outputOf } from "../../support/bare-vm"
import { compareBuilds, isFault } from "./generator/compare"
import { shrunkFinding } from "./generator/finding"
import { randomProgram } from "./generator/grammar/program"
import { loadToolchain } from "./generator/toolchain"

/** DeviceScript's own devs/run-tests folder. */
const LANGUAGE_TESTS = process.env.OUROBOROS_LANGUAGE_TESTS
const PROGRAM_COUNT = Number(process.env.OUROBOROS_RANDOM_PROGRAMS ?? 40)
/** Each of these has shown a fault of another kind. */
const SEEDS_OF_PAST_FAULTS = [78, 465, 495, 1096, 1632]

const toolchain = await loadToolchain()

describe("a random program prints the same", () => {
  const seeds = Array.from({ length: PROGRAM_COUNT }, (_, index) => index + 1)
  it.each([...new Set([...seeds, ...SEEDS_OF_PAST_FAULTS])])("with seed %i", async (seed) => {
    const source = randomProgram(seed)
    const result = await compareBuilds(source, toolchain)
    if (isFault(result)) expect.fail(await shrunkFinding(seed, source, toolchain))
    expect(result.verdict, source + result.actual).toBe("same")
    expect(result.expected.length).toBeGreaterThan(0)
    expect(result.optimized.codeBytes).toBeLessThan(result.plain.codeBytes)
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
