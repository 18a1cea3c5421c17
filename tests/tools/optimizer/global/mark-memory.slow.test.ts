import { describe } from "vitest"
import { DS, keeps } from "../../../support/meaning"

describe("a buffer is let go before the next is made", () => {
  // The VM's heap holds one of these, but not two.
  const BIG = "Buffer.alloc(35000)"
  const USE = `function use() { const b = ${BIG}; b.fillAt(0, 1, 6); console.log(b[0]) }\n`
  keeps(
    "by another fiber",
    `${DS}${USE}async function other() { await ds.sleep(5); console.log(${BIG}.length) }
    other.start(); use(); await ds.sleep(20)`,
    ...["6", "35000"],
  )
  keeps(
    "by a handler",
    `function use() { const b = ${BIG}; console.log(b[0]); if (b.length) throw 1 }
    try { use() } catch { console.log(${BIG}.length) }`,
    ...["0", "35000"],
  )
  keeps(
    "though one of its methods was read",
    `function use() { const fill = ${BIG}.fillAt; fill(0, 1, 6); fill(1, 1, 7) }
    use(); console.log(${BIG}.length)`,
    "35000",
  )
  keeps(
    "though many objects pointed to its holder",
    `class Level { tiles = ${BIG} }
    class Run { constructor(public level: Level) {} }
    function play() { const level = new Level(); for (let i = 0; i < 2; i++) console.log(new Run(level).level.tiles[i]) }
    play(); console.log(${BIG}.length)`,
    ...["0", "0", "35000"],
  )
  keeps(
    "though a timer is all that runs by then",
    `${DS}class Level { tiles = ${BIG} }
    class Foe { constructor(public level: Level) {} }
    function show(level: Level) { for (let i = 0; i < 2; i++) console.log(new Foe(level).level.tiles[i]) }
    setTimeout(() => { console.log(${BIG}.length); console.log("done") }, 50)
    show(new Level()); await ds.sleep(100)`,
    ...["0", "0", "35000"],
  )
  keeps(
    "though what was read from its holder is used later",
    `class Level { tiles = ${BIG}; constructor(public par: number) {} }
    function parOf(n: number) { const level = new Level(n); level.tiles[0] = n; return level.par }
    function play(n: number) { const par = parOf(n); const screen = ${BIG}; console.log(par, screen.length) }
    for (let i = 0; i < 2; i++) play(i)`,
    ...["0 35000", "1 35000"],
  )
  keeps(
    "though an object that was made once held one of its methods",
    `function load() { const b = ${BIG}; const pen = { fill: b.fillAt }; pen.fill(0, 1, 2); console.log(b[0]) }
    load(); console.log(${BIG}.length)`,
    ...["2", "35000"],
  )
  keeps(
    "by a write to a field that nothing reads",
    `class Shelf { kept: any; empty() { this.kept = null } }
    const shelf = new Shelf(), all = [shelf]
    function fill() { all[0].kept = ${BIG} }
    fill(); shelf.empty(); console.log(${BIG}.length)`,
    "35000",
  )
  keeps(
    "though a throw left a frame that a closure keeps",
    `${USE}let level: () => number
    function play(n: number) { level = () => n; use(); throw new Error("over") }
    try { play(Math.randomInt(0)) } catch {}
    console.log(${BIG}.length, level())`,
    ...["6", "35000 0"],
  )
  keeps(
    "though a global might have kept its holder",
    `class Level { tiles = ${BIG} }
    function load(keeps: number) { const level = new Level(); level.tiles[0] = 1; return keeps ? level : undefined }
    const kept = load(Math.randomInt(0))
    console.log(!kept, ${BIG}.length)`,
    "true 35000",
  )
  keeps(
    "though it was a picture's",
    `import { Image } from "@devicescript/graphics"
    function use() { const pixels = Image.alloc(280, 256, 4).buffer; pixels[0] = 6; console.log(pixels[0]) }
    Image.alloc(1, 1, 4).fill(0); use(); console.log(${BIG}.length)`,
    ...["6", "35000"],
  )
  keeps(
    "and so are many small ones",
    `function intro() { const rows: Buffer[] = []; for (let i = 0; i < 400; i++) rows.push(Buffer.alloc(64)); console.log(rows.length) }
    intro(); console.log(${BIG}.length)`,
    ...["400", "35000"],
  )
})

describe("memory is let go before anything else that needs much", () => {
  const BIG = "Buffer.alloc(35000)"
  // What follows must fit in the gap that this leaves, wherever small objects come to lie.
  const USE = `function use() { const b = Buffer.alloc(42000); b.fillAt(0, 1, 6); console.log(b[0]) }\n`
  const IMAGE = `import { Image } from "@devicescript/graphics"\n`
  const IN_FLASH = `Image.alloc(280, 256, 4, hex\`${"11".repeat(35840)}\`)`
  const LEVEL = `class Level { tiles = ${BIG}; par = Math.randomInt(0) }
    class Foe { constructor(public level: Level) {} }
    function meet(level: Level) { for (let i = 0; i < 2; i++) new Foe(level).level.tiles[i] = 1 }\n`
  const HOARDS: Record<string, [body: string, printed: string, needBytes: number]> = {
    "an array made at its full size": [
      "const a = new Array(5000); console.log(a.length); a[0] = 1",
      "5000",
      35000,
    ],
    "an array that grew": [
      "const a = [1]; a.insert(0, 2999); console.log(a.length); a[0] = 1",
      "3000",
      35000,
    ],
    "a linked list": [
      `let list: any; for (let i = 0; i < 600; i++) list = { next: list, i }
      console.log(list.i, list.next.i)`,
      "599 598",
      45000,
    ],
    "a picture copied out of flash": [
      `const p = ${IN_FLASH}; p.fill(2); console.log(p.get(0, 0))`,
      "2",
      45000,
    ],
    "what an unknown builtin made": [
      `const b = (Buffer.alloc(20000) as any).encrypt("aes-256-ccm", Buffer.alloc(32), Buffer.alloc(13), 4)
      console.log(b.length, b.length)`,
      "20004 20004",
      45000,
    ],
  }
  for (const [what, [body, printed, needBytes]] of Object.entries(HOARDS))
    keeps(
      what,
      `${IMAGE}function use() { ${body} }\nuse(); console.log(Buffer.alloc(${needBytes}).length)`,
      printed,
      String(needBytes),
    )

  const NEEDS = {
    "drawing on a picture in flash": "title.fill(2)",
    "reading the buffer of a picture in flash": "title.buffer[0] = 1",
    "a large array": "new Array(4000)[0] = 1",
    "an array that grows": "const a = [1]; a.insert(0, 2999)",
  }
  for (const [what, need] of Object.entries(NEEDS))
    keeps(
      what,
      `${IMAGE}const title = ${IN_FLASH}\n${USE}use(); ${need}; console.log("fits")`,
      "6",
      "fits",
    )
  keeps(
    "a picture's buffer, while the result register holds another",
    `${IMAGE}const title = ${IN_FLASH}
    function use() { const b = ${BIG}; b[0] = 1; b[1] = 2 }
    use(); console.log(title.buffer[0])`,
    "17",
  )
  keeps(
    "an unknown builtin",
    `const data = Buffer.alloc(18000), key = Buffer.alloc(32), iv = Buffer.alloc(13)
    ${USE.replace("42000", "30000")}use(); console.log((data as any).encrypt("aes-256-ccm", key, iv, 4).length)`,
    ...["6", "18004"],
  )
  keeps(
    "a builtin that is given what was read from it",
    `function measure() { const b = ${BIG}; b.fillAt(0, 1, 1); return b.length }
    console.log(Buffer.alloc(measure()).length)`,
    "35000",
  )
  keeps(
    "a constructor that is given what was read from it",
    `function loadPar() { const level = ${BIG}; level.fillAt(0, 1, 9); return level[0] }
    class Board { cells = ${BIG}; constructor(public par: number) {} }
    const boards = [new Board(loadPar())]
    console.log(boards[0].par, boards[0] instanceof Board)`,
    "9 true",
  )
  const ENDINGS = {
    "may be given its holder": `let current: Level
      function play() { const level = new Level(); current = level; meet(level); current = null }
      function ending(level: Level) { console.log(${BIG}.length); console.log(!level) }
      play(); ending(current)`,
    "is given its holder, and drops it": `function make() { const level = new Level(); meet(level); return level }
      function ending(level: Level) { level.tiles[0] = 1; level = null; console.log(${BIG}.length) }
      ending(make())`,
    "is given a field of its holder": `function parOf() { const level = new Level(); meet(level); return level.par }
      function ending(par: number) { console.log(${BIG}.length + par) }
      ending(parOf())`,
    "follows a store to a global that is skipped": `let kept: Level
      function play() { const level = new Level(); meet(level); if (level.par) { kept = level; meet(kept) } }
      play(); console.log(${BIG}.length)`,
  }
  for (const [what, source] of Object.entries(ENDINGS))
    keeps(`a last call that ${what}`, LEVEL + source, "35000")
})

describe("a caller does not hold what its callee lets go", () => {
  const BIG = "Buffer.alloc(35000)"
  keeps(
    "a receiver that was read again and again",
    `function exit(g: any) { g.scene = { onExit: stay }; console.log(${BIG}.length) }
    function stay(g: any) {}
    function make() { return { scene: { pixels: ${BIG}, x: 1, onExit: exit } } }
    function leave(g: any) { const last = { n: g.scene.pixels.length, at: { x: g.scene.x } }; g.scene.onExit(g); return last }
    for (let i = 0; i < 2; i++) console.log(leave(make()))`,
    "35000",
  )
  keeps(
    "the second of two such arguments",
    `function next(g: any, a: any, b: any) {
      console.log(a.length, b.length); a = null; b = null; g.a = hex\`00\`; g.b = hex\`00\`
      for (const i of [0]) console.log(${BIG}.length, "of", "many", i)
    }
    function load(g: any) { g.a = Buffer.alloc(100); g.b = ${BIG} }
    function go(g: any) {
      if (g.a.length > 1 && g.b.length > 1 && g.a[0] === g.b[0]) next(g, g.a, g.b)
      else next(g, hex\`00\`, hex\`01\`)
    }
    for (let i = 0; i < 2; i++) { const g = { a: hex\`00\`, b: hex\`00\` }; load(g); go(g) }`,
    ...["100 35000", "35000 of many 0"],
  )
  keeps(
    "an argument that comes before an unused one",
    `const game: any = { save: null }
    function next(level: any, unused: any) { console.log(level.length); level = null; game.save.level = null; console.log(${BIG}.length, "is", "enough", "room") }
    function load() { game.save = { level: ${BIG}, hero: { x: 1 } } }
    load(); next(game.save.level, game.save.hero.x)
    load(); next(game.save.level, game.save.hero.x)`,
    ...["35000", "35000 is enough room"],
  )
})

describe("hundreds of closures fit, though what makes them calls a function with", () => {
  const closures = (count) => `function make(n: number) { const v = work(n); return () => v }
    const all: any[] = []
    for (let i = 0; i < ${count}; i++) all.push(make(i))
    console.log(all.length, all[7]())`
  keeps(
    "many locals",
    `function work(n: number) {
      const a = n * 3, b = n * 5, c = n * 7, d = n * 9, e = n * 11, f = n * 13, g = n * 15, h = n * 17, i = n * 19, j = n * 21
      return (a + b + c + d + e + f + g + h + i + j) ^ (a * b + c * d + e * f + g * h + i * j)
    }
    ${closures(600)}`,
    "600 42035",
  )
  keeps(
    "a small buffer",
    `function work(n: number) { const t = Buffer.alloc(64); t[0] = n; return Math.max(t[0], 1) + t[1] }
    ${closures(500)}`,
    "500 7",
  )
})

keeps(
  "an object is let go though a lasting one might have been given it",
  `const game: any = { score: 1 }
  function play(keep: boolean) {
    const level = { tiles: Buffer.alloc(40000) }
    const owner: any = keep ? game : {}
    owner.last = level
    console.log(level.tiles.length, level.tiles[0])
  }
  play(false)
  console.log(Buffer.alloc(40000).length, game.score)`,
  ...["40000 0", "40000 1", "done"],
)
