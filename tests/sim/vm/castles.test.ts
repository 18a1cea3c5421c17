// A user's castles play on the VM as they do on Node.
import { existsSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { playThrough } from "../../support/castle-on-both"
import { enter, TO_CASTLES } from "../../support/castle-play"
import { writeLargestCastle } from "../../support/castles"
import { sameBytes } from "../../support/display"
import { VmPlayer } from "../../support/vm-player"

const PUBLIC_CASTLES = process.env.OUROBOROS_CASTLES ?? "../shared/castles"

it.for(["standard", "choices", "windows"])("plays the public castle %s", async (name, { skip }) => {
  const castle = join(PUBLIC_CASTLES, name)
  skip(!existsSync(castle), "set OUROBOROS_CASTLES to the folder of public castles")
  expect(await playThrough({ castle }, 0)).toBeGreaterThan(26)
})

describe("in a castle", () => {
  it("the largest castle pages, maps, saves and continues on the VM", async () => {
    const own = { castle: writeLargestCastle(500) }
    const [node, vm] = [
      await enter(own),
      (await VmPlayer.start({ own })).tap(`${TO_CASTLES}AA`, 300),
    ]
    for (const letter of `RRRDDL${"A".repeat(7)}DAAADRRB`) {
      expect(
        sameBytes((await node.tap(letter)).frame.inks, vm.tap(letter).frame.inks),
        node.place,
      ).toBe(true)
    }
    const { frame } = await (await (await node.tap("AUA")).wait(1500)).tap("A")
    vm.tap("AUA").wait(1500)
    const again = (await VmPlayer.start({ own, saved: vm.saved })).tap("AA", 900)
    expect([node.place, sameBytes(again.frame.inks, frame.inks)]).toEqual(["WalkScene", true])
  })
})
