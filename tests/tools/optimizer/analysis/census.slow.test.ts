import { describe, expect, it } from "vitest"
import { compile } from "../../../../tools/compiler/compile"
import { mayBeMany } from "../../../../tools/optimizer/analysis/census"
import { Facts } from "../../../../tools/optimizer/analysis/facts"
import { Memory } from "../../../../tools/optimizer/analysis/memory"
import { liftTables } from "../../../../tools/optimizer/global/tables"
import { readImage } from "../../../../tools/optimizer/image/read-image"
import { tidy } from "../../../../tools/optimizer/local/tidy"
import { ENTRY } from "../../../support/bare-vm"
import { keeps } from "../../../support/meaning"

describe("hundreds of instances still share their methods", () => {
  const NAMES = Array.from({ length: 20 }, (_, at) => `act${at}`)
  const methods = (result: number): string =>
    `${NAMES.map((name) => `${name}() { return ${result} }`).join(" ")} all() { return run(this) }`
  const BRAINS = `class Walk { next: any; constructor(public v: number) {} ${methods(1)} }
    class Fly { next: any; constructor(public v: number) {} ${methods(2)} }
    function brain(i: number) { return i & 1 ? new Walk(i) : new Fly(i) }
    function run(b: any) { return ${NAMES.map((name) => `b.${name}()`).join(" + ")} }
    const foes: any[] = []
    let list: any, total = 0\n`
  const HERDS: Record<string, [add: string, visit: string]> = {
    "in a linked list": [
      "const b = brain(i); b.next = list; list = b",
      "for (; list; list = list.next) total += run(list)",
    ],
    "in the fields of an array's items": [
      "foes.push({ x: i, brain: brain(i) })",
      "for (const foe of foes) total += run(foe.brain)",
    ],
    "in the fields of a list's links": [
      "list = { list, brain: brain(i) }",
      "for (; list; list = list.list) total += run(list.brain)",
    ],
    "kept by an array's closures": [
      "foes.push(((b: any) => () => run(b))(brain(i)))",
      "for (const foe of foes) total += foe()",
    ],
    "kept by closures that an array's closures keep": [
      "foes.push(((f: any) => () => f())(((b: any) => () => run(b))(brain(i))))",
      "for (const foe of foes) total += foe()",
    ],
    "kept by methods that an array's closures keep": [
      "const b: any = brain(i); foes.push(((f: any) => () => f())(b.all))",
      "for (const foe of foes) total += foe()",
    ],
    "kept by a chain of closures": [
      "const b = brain(i), rest = list; list = () => { list = rest; return run(b) }",
      "while (list) total += list()",
    ],
  }
  for (const [what, [add, visit]] of Object.entries(HERDS))
    keeps(
      what,
      `${BRAINS}function add(i: number) { ${add} }
      for (let i = 0; i < 260; i++) add(i)
      ${visit}
      console.log(total)`,
      "7800",
    )
  const each = Array.from({ length: 260 }, (_, at) => `new ${at & 1 ? "Walk" : "Fly"}(${at})`)
  keeps(
    "each made by its own `new`",
    `${BRAINS}for (const b of [${each}]) total += run(b)
    console.log(total)`,
    "7800",
  )
})

describe("the steps are counted, and grow in line with the program", () => {
  const list = (count: number, item: string): string => Array(count).fill(item).join()
  function stepsOf(work: (facts: Facts) => void, source: string): number {
    const module = readImage(compile(ENTRY, { [ENTRY]: source }))
    liftTables(module)
    module.functions.forEach(tidy)
    const facts = Facts.about(module, Infinity)
    const before = facts.heap.steps
    work(facts)
    return facts.heap.steps - before
  }
  function expectLinear(steps: (count: number) => number): void {
    const growth = steps(200) / steps(50)
    expect(growth).toBeGreaterThan(2)
    expect(growth).toBeLessThan(5)
  }

  it("of the census, with many closures of one frame", () => {
    const source = (count: number): string =>
      `function story(n: number) { return [${list(count, "() => n")}] }
      console.log(story(1)[0]())`
    expectLinear((count) => stepsOf((facts) => mayBeMany(facts, facts.graph), source(count)))
  })

  it("that a spread adds, in a function with many arrays", () => {
    const steps = (count: number, given: string): number =>
      stepsOf(
        (facts) => new Memory(facts, facts.graph),
        `function add(a?: number, b?: number) { return a + b }
        for (const each of [${list(count, "{ p: [1, 2] }")}]) console.log((add as any)(${given}))`,
      )
    expectLinear((count) => steps(count, "...each.p") - steps(count, "each.p[0]"))
  })
})
