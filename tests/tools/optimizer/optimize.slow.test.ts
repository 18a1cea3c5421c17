// For each pass, a program that it must change, and one that its precondition must protect.
import { describe, expect, it } from "vitest"
import { buildProgram } from "../../../tools/build-program"
import { MAX_CODE_BYTES } from "../../../tools/compiler/code-size"
import { readImage } from "../../../tools/optimizer/image/read-image"
import { Op } from "../../../tools/optimizer/ops"
import { optimized } from "../../../tools/optimizer/optimize"
import { walkBody } from "../../../tools/optimizer/tree"
import { bothBuilds, ENTRY, outputOf } from "../../support/bare-vm"

/** Runs both builds, which must print `expected`. Returns what is left of the program. */
async function check(source, ...expected) {
  const builds = bothBuilds(`${source}\nconsole.log("done")`)
  const output = await outputOf(builds.plain)
  expect(output.slice(0, expected.length)).toEqual(expected)
  expect(await outputOf(builds.optimized)).toEqual(output)
  const { functions } = optimized(readImage(builds.plain))
  const nodes = []
  for (const fn of functions) walkBody(fn, (each) => nodes.push(each))
  const members = nodes.filter(({ op }) => op === Op.Field || op === Op.SetField)
  return {
    nodes,
    functions: functions.map(({ name }) => name),
    members: members.map(({ value }) => value),
  }
}

const COUNTER = `class Counter {
  count = 0
  unread = 5
  add(step: number) { this.count += step; return this.count }
  unused() { return 1 }
}
`

describe("classes", () => {
  it("an object that is made once leaves no function, field or prototype", async () => {
    const left = await check(
      `${COUNTER}const c = new Counter(); c.add(2); console.log(c.add(3))`,
      "5",
    )
    expect([left.functions.includes("Counter"), left.members]).toEqual([false, []])
  })

  it("objects that are made in a loop keep their fields apart", async () => {
    const source = `${COUNTER}const all: Counter[] = []
      for (const step of [1, 2]) { const c = new Counter(); c.add(step); all.push(c) }
      console.log(all[0].count, all[1].count)`
    const { members } = await check(source, "1 2")
    expect([members.includes("count"), members.includes("unread")]).toEqual([true, false])
  })

  it("a listed object keeps every field, and gains no methods", async () => {
    await check(
      `${COUNTER}const c = new Counter(); c.add(1); console.log(Object.keys(c).join())`,
      "count,unread",
    )
  })

  it("an override is seen from the base's constructor, with no prototype left", async () => {
    const source = `class Base { constructor() { this.greet() } greet() { console.log("base") } }
      class Heir extends Base { override greet() { console.log("heir") } }
      new Base(); new Heir()`
    expect((await check(source, "base", "heir")).members).not.toContain("prototype")
  })

  it("a field may hide a method, and instanceof still answers", async () => {
    const source = `${COUNTER}const c = new Counter(); console.log(c.add(1))
      c.add = (step) => -step; console.log(c.add(1), c instanceof Counter)`
    await check(source, "1", "-1 true")
  })

  it("a method of undefined throws before its arguments are worked out", async () => {
    const source = `class Quiet { say(x: void) { console.log("said") } }
      let quiet: Quiet
      function speak() { quiet.say(console.log("argument")) }
      try { speak() } catch (error: any) { console.log(error.message) }
      quiet = new Quiet(); speak()`
    await check(source, "getting field 'say' of undefined", "argument", "said")
  })

  it("a prototype that changes at run time turns the whole-program passes off", async () => {
    const source = `${COUNTER}const c = new Counter()
      function patch() { Counter.prototype.add = () => 7 }
      console.log(c.add(1)); patch(); console.log(c.add(1))`
    expect((await check(source, "1", "7")).members).toContain("unread")
    const said = []
    const target = { entry: ENTRY, sources: { [ENTRY]: source }, codeBudgetBytes: MAX_CODE_BYTES }
    buildProgram(target, {}, (line) => said.push(line))
    expect(said.at(-1)).toMatch(/^warning: src\/main.ts:8: the optimiser cannot follow/)
  })

  it("the library's methods that make closures leave them on", async () => {
    const source = `import { startIndexedScreen } from "@devicescript/drivers"
      if (Math.random() > 1) await startIndexedScreen(null)
      ${COUNTER}console.log(new Counter().add(2))`
    expect((await check(source, "2")).members).not.toContain("unread")
  })
})

describe("values", () => {
  it("a constant global is folded, but not one that is read before it is set", async () => {
    const source = `function early() { return late }
      let half = 512 / 8; console.log(early(), half + 1); let late = 3; console.log(early())`
    const { nodes } = await check(source, "undefined 65", "3")
    const stored = nodes
      .filter(({ op }) => op === Op.Store)
      .map(({ operands }) => operands[0].value)
    expect([stored.includes(64), stored.includes(3)]).toEqual([false, true])
  })

  it("a field is read again after a call that may change it", async () => {
    const source = `function make(x: number) { return { x } }
      function bump(p: { x: number }) { for (const i of [1]) p.x += i }
      for (const p of [make(1)]) { if (p) { const a = p.x + p.x + p.x; bump(p); bump(p); console.log(a, p.x) } }`
    await check(source, "3 3")
  })

  it("a spread array is copied only for a callee that could change it", async () => {
    const spread = (callee) =>
      `${callee}\nconst xs: [number, number] = [1, 2]; f(...xs); console.log(xs.length)`
    const plain = await check(spread("function f(a: number, b: number) {}"), "2")
    const rest = await check(spread("function f(a: number, ...more: number[]) {}"), "2")
    expect([plain, rest].map(({ members }) => members.includes("pushRange"))).toEqual([false, true])
  })

  it("a call that fills the VM's stack still fits when it is made direct", async () => {
    const nested = `${"(n + ".repeat(6)}n${")".repeat(6)}`
    const source = `class Wide { sum(${[..."abcdefgh"].map((name) => `${name}: number`)}) {
        for (const i of [0]) console.log(a + b + c + d + e + f + g + h + i, this) } }
      for (const n of [1]) { const wide = new Wide(); wide.sum(n, n, n, n, n, n, n, ${nested}); wide.sum(1, 2, 3, 4, 5, 6, 7, 8) }`
    await check(source)
  })
})

describe("memory", () => {
  // The VM's heap holds one of these, but not two.
  const BIG = "Buffer.alloc(40000)"

  it("an inlined function's buffer is let go, as its frame would have been", async () => {
    const source = `function use() { const b = ${BIG}; b.fillAt(0, 1, 6); b.fillAt(1, 1, 7); console.log(b[0]) }
      use(); console.log(${BIG}.length)`
    expect((await check(source, "6", "40000")).functions).not.toContain("use")
  })

  it("a global that nothing reads still holds its buffer", async () => {
    const { nodes } = await check(`let spare = ${BIG}`, "done")
    expect(nodes.some(({ op }) => op === Op.Store)).toBe(true)
  })
})

it("a crash names every call, inlined or not, by its line", async () => {
  const source = `class Box { constructor(readonly depth: number) { inner(undefined) } }
    function inner(x: any) {
      return x.missing
    }
    new Box(1)`
  const frames = ["inner (src/main.ts:3)", "Box (src/main.ts:1)", "main (src/main.ts:5)"]
  const message = " message: getting field 'missing' of undefined"
  const left = await check(
    source,
    "Unhandled exception",
    "Exception: TypeError",
    message,
    ...frames.map((frame) => ` at ${frame}`),
  )
  expect(left.functions).not.toContain("inner")
})

describe("small things", () => {
  it("short array literals are made by one function, unless a branch leaves the literal", async () => {
    const source = `function show(list: number[]) { console.log(list.length, list[0], list[1]) }
      function pick(n: number) { if (n > 4) throw new Error("big"); return n }
      for (const n of [1, 2]) {
        const grown = [n]; grown.push(7)
        show(grown); show([n, n > 1 ? 8 : 9]); show([pick(n), pick(n + 1)]); show([n, 0]); show([n])
      }`
    const left = await check(source, "2 1 7", "2 1 9", "2 1 2", "2 1 0", "1 1 undefined", "2 2 7")
    expect(left.functions).toContain("arrayOf")
    const pushed = `for (const n of [1, 2]) { ${"{ const a: number[] = []; if (n > 1) a.push(n); console.log(a.length) }".repeat(5)} }`
    expect((await check(pushed, "0")).functions).not.toContain("arrayOf")
  })

  it("a function that is @cold stays a call", async () => {
    const source = (tag) => `${tag}\nfunction rare(n: number) { console.log(n) }\nrare(3)`
    expect((await check(source("/** @cold */"), "3")).functions).toContain("rare")
    expect((await check(source(""), "3")).functions).not.toContain("rare")
  })
})
