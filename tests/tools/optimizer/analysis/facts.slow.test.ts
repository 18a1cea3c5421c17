// Programs that tempt the analysis into a wrong fact, each with what it must print.
import { describe } from "vitest"
import { crash, DS, keeps } from "../../../support/meaning"

describe("what the runtime makes holds what is put in it", () => {
  keeps(
    "an array of a length",
    `const cells = new Array(4)
    for (let i = 0; i < 4; i++) cells[i] = { hp: i + 1 }
    let sum = 0
    for (let i = 0; i < 4; i++) sum += cells[i].hp
    console.log(sum)`,
    "10",
  )
  keeps(
    "parsed JSON, a list of keys, an error and a buffer",
    `const parsed = JSON.parse('{"list":[]}'); parsed.list.push({ a: 1 })
    const keys: any[] = Object.keys({ k: 0 }); keys.push({ b: 2 })
    const error: any = new Error("x"); error.cause = { c: 3 }
    const bytes: any = Buffer.alloc(1); bytes[0 / 0] = { d: 4 }
    console.log(parsed.list[0].a, keys[1].b, error.cause.c, bytes[0 / 0].d)`,
    "1 2 3 4",
  )
  keeps(
    "a function that gives back its argument",
    `const o: any = { a: 1 }
    console.log((Math.max(0, o) as any).a, (new Object(o) as any).a, (Math.abs as any)() === undefined)`,
    "1 1 true",
  )
  keeps(
    "a member that the program replaces",
    `const list: any = [1]; const got: any[] = []
    for (const name of ["push"]) list[name] = (item: any) => got.push(item.a)
    list.push({ a: 5 }); console.log(got[0], list.length)`,
    "5 1",
  )
})

describe("a field may change", () => {
  keeps(
    "when its one write meets an old object",
    `function cellOf(index: number, out: any = {}) { out.x = index % 10; return out }
    function step() {
      const head = cellOf(12)
      const oldX = head.x
      cellOf(13, head)
      console.log("moved by", head.x - oldX)
    }
    step()`,
    "moved by 1",
  )
  keeps(
    "when a constructor runs again on an old object",
    `class Cell { x: number; Again: any; constructor(x: number) { this.x = x; this.Again = Cell } }
    function step() { const c = new Cell(1); const old = c.x; new c.Again(2); console.log(c.x - old) }
    step()`,
    "1",
  )
  keeps(
    "under a key that is not a string",
    `function f(o: any, key: any) { const old = o["1"] + o["1"] + o.array; o[key] = 7; return old + o["1"] + o.array }
    console.log(f({ "1": 1, array: 10 }, 1), f({ "1": 1, array: 10 }, []))`,
    "29 20",
  )
  keeps(
    "under a key that is an object",
    `const game: any = { map: "forest" }; const key: any = { id: 1 }
    game[key] = "cave"; console.log(game.map)`,
    "cave",
  )
  keeps(
    "in a `finally` that a `continue` runs",
    `const made: any[] = []
    function make() { const o = { n: made.length }; made.push(o); return o }
    let turns = 0
    while (true) { try { if (turns++ < 1) continue } finally { make() } break }
    for (const o of made) if (o) console.log(o.n)`,
    "0",
    "1",
  )
})

describe("a field may be read before it is set", () => {
  keeps(
    "by the main fiber, during a wait",
    `${DS}const jobs: any[] = []
    async function load() { const s: any = {}; jobs.push(s); await ds.sleep(100); s.ready = true }
    load.start()
    await ds.sleep(10)
    for (const j of jobs) if (j) console.log(j.ready)`,
    "undefined",
  )
  keeps(
    "through a method that left a constructor which then threw",
    `let peek: () => boolean
    function fail() { if (peek) throw new Error("x") }
    class Job { ready: boolean; constructor() { peek = this.isReady; fail(); this.ready = true } isReady() { return this.ready } }
    try { new Job() } catch {}
    console.log(peek())`,
    "undefined",
  )
})

describe("classes", () => {
  keeps(
    "in an array make new objects",
    `class Apple { points = 1; bonus?(): number }
    class Pear { points = 5; bonus() { return 100 } }
    const fruits = [Apple, Pear].map((Kind) => new Kind())
    for (const f of fruits) console.log(f.points + (f.bonus ? f.bonus() : 0))`,
    "1",
    "105",
  )
  keeps(
    "that are never made keep their bases",
    `class Item { x = 1 }
    class Key extends Item { y = 2 }
    const it = new Item()
    console.log(it instanceof Key, it.x)`,
    "false 1",
  )
  keeps(
    "in a field work on its object, and give it back",
    `class Cell { constructor(public x: number) {} }
    const kinds: any = { Cell }
    console.log(new kinds.Cell(3) === kinds, kinds.x)`,
    "true 3",
  )
  keeps(
    "can be reached by a computed name",
    `class Base { constructor(public n: number) {} twice() { return 2 * this.n } }
    class Heir extends Base { constructor() { super(1) } }
    const [base, heir]: any[] = [new Base(1), new Heir()]
    const name = ["const", "ructor"].join("")
    base[name](4)
    base[name][["proto", "type"].join("")][1] = 9
    console.log(base.twice(), heir.twice(), heir[1])`,
    "8 2 9",
  )
  keeps(
    "may have a method that a key of another type names",
    `class Writer { array() { return 1 } }
    const writer: any = new Writer(); const key: any = []
    console.log(writer[key]())`,
    "1",
  )
})

describe("functions keep their identity", () => {
  keeps(
    "from field to field",
    `function jump() { console.log("jump") }
    const keys = { a: jump }
    const now = { action: keys.a }
    console.log(now.action === keys.a, keys.a === jump)`,
    "true false",
  )
  keeps(
    "though a closure is bound anew at each read",
    `function make(n: number) { return { f: () => n } }
    function same(o: any) { return o.f === o.f && o.f === o.f }
    console.log(same(make(1)), same(make(2)))`,
    "false false",
  )
  keeps(
    "and their fields",
    `function make(n: number) { const f: any = () => n; f.tag = 5; return f }
    const holder = { f: make(1) }
    console.log(holder.f.tag, make(2).tag)`,
    "undefined 5",
  )
  keeps(
    "even a field that holds null",
    `function make(n: number) { const f: any = () => n; f.tag = null; return f }
    const holder = { f: make(1) }
    console.log(holder.f.tag, make(2).tag)`,
    "undefined null",
  )
})

describe("a check for null", () => {
  keeps(
    "at one call says nothing of another",
    `class Battery { level = 7 }
    function find(n: number) { return n > 5 ? new Battery() : undefined }
    const battery = find(Math.random())
    function show(b: Battery) { if (b) console.log("battery", b.level, "of", 10); else console.log("there is", "no battery") }
    function warn() { const b = battery; if (b) show(b) }
    function status() { show(battery) }
    warn()
    status()`,
    "there is no battery",
  )
})

describe("the first read to fail is the one reported", () => {
  keeps(
    "across statements",
    `function f(o: any) {
      const a = o.x
      const b = o.y
      return b - a
    }
    console.log(f({ x: 1, y: 2 }))
    console.log(f(undefined))`,
    "1",
    ...crash("getting field 'x' of undefined", ["f", 2], ["main", 7]),
  )
  keeps(
    "when a later argument is dropped",
    `function first(a: number, b: number) { for (const i of [0]) console.log(a + i, "of", "many") }
    function f(o: any, p: any) {
      const a = o.x
      const b = p.y
      first(a, b)
    }
    first(0, 0); f({ x: 1 }, { y: 2 }); f(null, null)`,
    ...["0 of many", "1 of many"],
    ...crash("getting field 'x' of null", ["f", 3], ["main", 7]),
  )
})

describe("a crash report", () => {
  keeps(
    "names a constructor once, and spells every name as the source does",
    `function $größe(x: any) { return x.hp }
    class Hero { hp: number; constructor(x: any) { const hp = $größe(x); this.hp = hp; for (const i of [0]) console.log(hp, i) } }
    for (const x of [{ hp: 1 }]) { new Hero(x); new Hero(x); new Hero(undefined) }`,
    ...["1 0", "1 0"],
    ...crash("getting field 'hp' of undefined", ["$größe", 1], ["Hero", 2], ["main", 3]),
  )
})

describe("a write under two computed strings", () => {
  keeps(
    "leaves the analysis on",
    `class Match { left = { wins: 0 }; right = { wins: 0 }
      add(side: "left" | "right", what: "wins") { this[side][what] += 1 } }
    const match = new Match(); match.add("left", "wins"); console.log(match.left.wins, match.right.wins)`,
    "1 0",
  )
  keeps(
    "may replace a prototype",
    `class Greeter { greet() { return "hello" } }
    const [kind, slot] = ["constructor", "prototype"].map((name) => name)
    ;(new Greeter() as any)[kind][slot] = { greet: () => "bonjour" }
    console.log(new Greeter().greet())`,
    "bonjour",
  )
  keeps(
    "or be a delete, which may take a method away",
    `class Base { greet() { return "base" } }
    class Heir extends Base { override greet() { return "heir" } }
    const [kind, slot, name] = ["constructor", "prototype", "greet"].map((name) => name)
    delete (new Heir() as any)[kind][slot][name]
    console.log(new Heir().greet())`,
    "base",
  )
})

describe("what the analysis has no model of", () => {
  keeps(
    "sees the whole of what it is given",
    `${DS}class Point { x = 1; y = 2; sum() { return this.x + this.y } }
    const point = new Point()
    try { (Buffer as any).digest(point, "sha256", []) } catch {}
    debugger
    console.log(point.sum())`,
    "3",
  )
})
