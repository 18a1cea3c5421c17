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
