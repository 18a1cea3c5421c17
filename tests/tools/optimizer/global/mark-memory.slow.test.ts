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
})
