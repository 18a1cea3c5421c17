import { expect, it } from "vitest"
import { writeImage } from "../../../tools/optimizer/image/write-image"
import { readImage } from "../../../tools/optimizer/image/read-image"
import { optimized } from "../../../tools/optimizer/optimize"
import { bothBuilds, outputOf } from "../../support/bare-vm"

const lines = (count: number, line: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => line(at)).join("\n")

/** Also gives the size that all the passes lead to, before any second try. */
async function sizesOf(source: string): Promise<Record<"plain" | "first" | "final", number>> {
  const builds = bothBuilds(`${source}\nconsole.log("done")`)
  const { plain } = builds
  expect(await outputOf(builds.optimized)).toEqual(await outputOf(plain))
  const first = writeImage(optimized(readImage(plain)), plain).codeBytes
  return { plain: plain.codeBytes, first, final: builds.optimized.codeBytes }
}

it("a class that is made in many places costs no bytes at each", async () => {
  const { plain, first } = await sizesOf(`class Foe {
      constructor(public x: number, public y: number, k: number) { this.x += k * 3 + y; if (x > y) console.log("far", x, y) }
      points() { return 1 } }
    class Boss extends Foe { override points() { return 2 } }
    let total = 0
    function add(foe: Foe) { for (let i = 0; i < 1; i++) total += foe.points() + foe.x + foe.x * foe.y + foe.y * 7 }
    ${lines(60, (at) => `add(new ${at & 1 ? "Foe" : "Boss"}(${at}, ${60 + (at % 2)}, ${at % 7}))`)}
    console.log(total)`)
  expect(first).toBeLessThan(plain)
})

it("a program that inlining would enlarge is optimised without it", async () => {
  const { plain, first, final } = await sizesOf(`let total = 0
    function mix(n: number, k: number) { total = (total * k + n) & 0xffff; total ^= total >> 3; total += n * n }
    /** @hot */
    function run(n: number) { ${lines(40, () => "mix(n, 31)")} }
    for (let i = 0; i < 3; i++) run(i)
    console.log(total)`)
  expect(first).toBeGreaterThan(plain)
  expect(final).toBeLessThan(plain)
})

it("a hot function grows by a bounded amount, however many calls it makes", async () => {
  const { plain, first } = await sizesOf(`let total = 0
    function mix(n: number, k: number) { total = (total * k + n) & 0xffff; total ^= total >> 3; total += n * n }
    /** @hot */
    function run(n: number) { ${lines(600, () => "mix(n, 31)")} }
    for (let i = 0; i < 2; i++) run(i)
    console.log(total)`)
  expect(first).toBeLessThan(plain + 12_000)
})
