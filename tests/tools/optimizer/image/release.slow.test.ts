import { describe } from "vitest"
import { DS, keeps } from "../../../support/meaning"

// The VM's heap holds one of these, but not two.
const BIG = "Buffer.alloc(35000)"
const READ = `function read() { const b = ${BIG}; b.fillAt(0, 10, 7); return b }\n`

describe("a frame that a closure keeps holds no buffer", () => {
  const HELPERS = `${READ}let onTick: () => number
    function checksum() { const b = ${BIG}; b.fillAt(0, 10, 1); return b[0] + b[1] }
    function fail(n: number) { if (n) throw 1; if (n > 3) fail(n - 1) }
    class Level { tiles = ${BIG}; constructor(public n: number) { this.tiles.fillAt(0, 10, n) } }
    class Broken { tiles = ${BIG}; get: any; constructor(n: number) { this.get = () => n; fail(n) } }\n`
  const USED = `let b = ${BIG}; b.fillAt(0, 10, 1); const first = b[0]`
  const RETURNS = {
    "that it set to null before it returned": `${USED}; b = null; return first`,
    "that it set to null and returned": `${USED}; if (n) b = null; return b`,
    "that it returned": "return read()",
    "whose holder it returned": "return new Level(n)",
    "from which it returned a number": "return checksum()",
  }
  const THROWS = {
    "that it set to null before it threw": `${USED}; b = null; if (first) throw new Error("bad")`,
    "that it set to null before a read failed": `${USED}; b = null; return (n ? null : { x: 1 }).x`,
    "that it set to null before a callee threw": `${USED}; b = null; fail(n)`,
    "of a constructor that threw": "return new Broken(n)",
  }
  const RUN = "let made: any = start(Math.randomInt(0) + 1); console.log(made === 0.5); made = null"
  const test = (what: string, body: string, run: string): void =>
    keeps(
      what,
      `${HELPERS}function start(n: number): any { onTick = () => n++; ${body} }
      ${run}; console.log(${BIG}.length, onTick())`,
      ...["false", "35000 1"],
    )
  for (const [what, body] of Object.entries(RETURNS)) test(what, body, RUN)
  for (const [what, body] of Object.entries(THROWS))
    test(what, body, `try { ${RUN} } catch { console.log(false) }`)
})

keeps(
  "a store that is dropped still lets go of a buffer",
  `function f(c: number) { let b = ${BIG}; b[0] = 1; if (c) b = null; const unused = b; console.log(${BIG}.length) }
  f(Math.randomInt(0) + 1)`,
  "35000",
)

describe("a caller does not hold what it passes from one call to the next", () => {
  const CONVERT = `${READ}function convert(raw: Buffer, other?: any) {
      const first = raw[0]; raw = null
      const out = ${BIG}; out[0] = first
      for (let i = 1; i < 5; i++) out[i] = out[i - 1] * 3 + i
      console.log(out[0], out[4], out.length, !other)
    }
    convert(Buffer.alloc(100), 1); convert(Buffer.alloc(200), 2)\n`
  const BEFORE = ["0 58 35000 false", "0 58 35000 false"]
  keeps("to a function", `${CONVERT}convert(read())`, ...BEFORE, "7 113 35000 true")
  keeps(
    "beside an array",
    `${CONVERT}function run() { let a = [1]; a[0]++; a = [2]; a[0] = 3; convert(read(), a) }\nrun()`,
    ...[...BEFORE, "7 113 35000 false"],
  )
  keeps(
    "to a function that waits",
    `${DS}${READ}async function send(b: Buffer) {
      const v = b[0]; b = null; await ds.sleep(50)
      for (let i = 0; i < 2; i++) console.log("sent", v, i, v + i)
    }
    async function other() { await ds.sleep(10); console.log(${BIG}.length) }
    other.start(); await send(read()); await send(Buffer.alloc(3)); await send(Buffer.alloc(4))`,
    ...["35000", "sent 7 0 7"],
  )
  keeps(
    "to a function that ignores it",
    `${READ}const handlers: ((b?: Buffer) => void)[] = [b => console.log(b[0]), () => console.log(${BIG}.length)]
    function run(handler: any) { handler(read()) }
    for (const handler of handlers) run(handler)`,
    ...["7", "35000"],
  )
  keeps(
    "nor a field that it read several times, and that the callee drops",
    `class Loader { raw = ${BIG}; hits = [1]
      convert(raw: Buffer) {
        const n = raw[0]; raw = null; this.raw = Buffer.alloc(1)
        for (let i = 0; i < 2; i++) console.log(n, i, "a", this.hits.length)
        console.log(${BIG}.length) }
      run() { this.raw[0] = 1; this.raw[1] = 2; this.hits = []; this.convert(this.raw) } }
    for (let i = 0; i < 2; i++) { const l = new Loader(); l.run(); l.convert(Buffer.alloc(3)); l.convert(Buffer.alloc(4)) }`,
    ...["1 0 a 0", "1 1 a 0", "35000"],
  )
  keeps(
    "nor the second of two such fields",
    `class Loader { raw = ${BIG}; more = [1, 2]; hits = [1]
      convert(more: any, raw: Buffer) {
        const n = raw[0] + more[0]; raw = null; more = null; this.raw = Buffer.alloc(1); this.more = [3]
        for (let i = 0; i < 2; i++) console.log(n, i, "a", this.hits.length)
        console.log(${BIG}.length) }
      run() { this.more[0] = 1; this.more[1] = 2; this.raw[0] = 1; this.raw[1] = 2; this.hits = []; this.convert(this.more, this.raw) } }
    for (let i = 0; i < 2; i++) { const l = new Loader(); l.run(); l.convert([0], Buffer.alloc(3)); l.convert([1], Buffer.alloc(4)) }`,
    ...["2 0 a 0", "2 1 a 0", "35000"],
  )
  keeps(
    "to a constructor",
    `${READ}class Copy { out: Buffer; constructor(raw: Buffer) {
      const first = raw[0]; raw = null; this.out = ${BIG}; this.out[0] = first
      const get = () => first; console.log(get()) } }
    console.log(new Copy(read()).out[0])`,
    ...["7", "7"],
  )
})

keeps(
  "a local that was set to null is not left in a kept frame by a throw",
  `function load() { return { tiles: Buffer.alloc(5000), width: Math.randomInt(0) } }
  const kept: any[] = []
  function make(n: number, target: any) {
    kept.push(() => n)
    let level = load(); level.tiles.fillAt(0, 1, 1)
    const width = level.width; level = null
    return target.x + width
  }
  for (let i = 0; i < 30; i++) try { make(i, i < 0 ? { x: 1 } : null) } catch (e) {}
  console.log(kept[0]())`,
  "0",
)

keeps(
  "a packet that holds a buffer is let go",
  `${DS}function size() {
    const packet: any = ds.Button.spec.lookup("up").encode(5)
    packet.extra = ${BIG}; packet.extra.fillAt(0, 1, 1)
    return packet.extra.length
  }
  console.log(size()); console.log(${BIG}.length)`,
  ...["35000", "35000"],
)

keeps(
  "what a finally has made is let go after a break through it",
  `let total = 0
  function flush() {
    const page = Buffer.alloc(35000)
    page.fillAt(0, 4, 1)
    total += page[0]
  }
  for (;;) {
    try {
      if (total > 0) break
    } finally {
      flush()
    }
    console.log("again", total)
  }
  console.log(Buffer.alloc(35000).length)`,
  ...["again 1", "35000"],
)

describe("a small value that leads to a large one is let go", () => {
  // In pieces, so that fragmentation plays no part. The `try` keeps it from being inlined.
  const FILL = `\nfunction fill() { const parts: Buffer[] = []; try { for (let i = 0; i < 34; i++) parts.push(Buffer.alloc(1000)) } catch {} }
    fill()`
  keeps(
    "a closure's start",
    `${DS}function task() { const data = ${BIG}; return () => console.log(data.length) }
    function launch() { task().start() }
    launch(); await ds.sleep(10)${FILL}`,
    ...["35000", "done"],
  )
  keeps(
    "a method's start",
    `${DS}class Job { data = ${BIG}; run(n: number) { console.log(this.data.length, n) } }
    function launch() { new Job().run.start(Math.randomInt(0)) }
    launch(); await ds.sleep(10)${FILL}`,
    ...["35000 0", "done"],
  )
  keeps(
    "a bound builtin's start",
    `function look() { const start = (${BIG}.fillAt as any).start; console.log(1); console.log(typeof start) }
    look()${FILL}`,
    ...["1", "function", "done"],
  )
  keeps(
    "a closure that takes `this`, read from an object that lasts",
    `const shelf: any = { n: 1, job: null }
    function load() { const data = ${BIG}; shelf.job = function (this: any) { return data.length + this.n } }
    function run() { const job = shelf.job; shelf.job = null; console.log(1); console.log(job()) }
    load(); run()${FILL}`,
    ...["1", "35001", "done"],
  )
  keeps(
    "a long list that is only spread",
    `function first(a?: number) { return a }
    function show() { const xs = [${Array(1500).fill(1)}]; console.log(1); console.log((first as any)(...xs)) }
    show()${FILL.replace("34", "54")}`,
    ...["1", "1", "done"],
  )
  keeps(
    "a picture from a call that may also make a small buffer",
    `import { Image } from "@devicescript/graphics"
    function show(make: any) { const picture = make(64, 1060, 4); console.log(1); console.log(picture.width) }
    show(Math.random() > 2 ? Buffer.alloc : Image.alloc)${FILL}`,
    ...["1", "64", "done"],
  )
})
