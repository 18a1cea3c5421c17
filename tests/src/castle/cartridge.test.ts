import { existsSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { Button } from "../../../hal/buttons"
import { MODES } from "../../../sim/headless/modes"
import { Header } from "../../../src/castle/castle"
import { asKeys } from "../../../sim/vm/link-text"
import { KEYS } from "../../../src/engine/keyboard"
import { CASTLES } from "../../../src/generated/castles"
import { loadCastles } from "../../../tools/assets/content"
import { readFont } from "../../../tools/assets/font"
import { asTyped } from "../../../tools/castle/compile-castle"
import { packCastles } from "../../../tools/castle/pack-castles"
import { pressesToType, solve } from "../../support/castle-solver"
import { writeCastle, writeLargestCastle } from "../../support/castles"
import { sameBytes } from "../../support/display"
import { ShippedConsole } from "../../support/shipped-console"
import { VmPlayer } from "../../support/vm-player"

const PUBLIC_CASTLES = process.env.OUROBOROS_CASTLES ?? "../shared/castles"
const TO_CASTLES = `A${"D".repeat(MODES.length)}A`
const font = readFont()

const castlesWith = (own) => packCastles(loadCastles(own, font, () => {}))

async function enter(own, storage) {
  const player = await ShippedConsole.start({ castles: castlesWith(own), storage })
  return player.tap(`${TO_CASTLES}AA`)
}

/** Plays by presses alone on both engines, which must show the same picture all the way. */
async function playThrough(own, index) {
  const castles = castlesWith(own)
  const [node, vm] = [await ShippedConsole.start({ castles }), await VmPlayer.start({ own })]
  const tap = async (letters) => {
    await node.tap(letters)
    vm.tap(letters, 10)
  }
  await tap(TO_CASTLES)
  vm.wait(300)
  await tap(`${"D".repeat(index)}AA`)
  for (const letter of solve(castles.load(index))
    .map(({ presses }) => presses)
    .join("")) {
    expect(sameBytes(node.frame.inks, vm.frame.inks), node.place).toBe(true)
    await tap(letter)
  }
  expect(node.place).toBe("Escaped!")
  const { steps } = node
    .texts()
    .join()
    .match(/Steps: (?<steps>\d+),Time: \d+:\d\d/).groups
  await tap("A")
  expect([node.place, sameBytes(node.frame.inks, vm.frame.inks)]).toEqual(["Ouroboros", true])
  return Number(steps)
}

describe.each(loadCastles({}, font, () => {}).map(({ name }, index) => ({ name, index })))(
  "$name",
  ({ index }) => {
    it("can be walked from entrance to exit", async () => {
      expect(await playThrough({}, index)).toBeGreaterThan(30)
    })

    it("lets every clue be found before the door that needs it, and no door be skipped", () => {
      const castle = CASTLES.load(index)
      const legs = solve(castle)
      expect(legs.slice(0, -1).map((leg) => ("door" in leg ? "door" : "clue"))).toHaveLength(
        2 * castle.doorCount,
      )
      const isInPlan = (at) => at >= Header.Plan && at < Header.Plan + castle.rows * castle.columns
      let inHand = 0
      for (const leg of legs.slice(0, -1))
        expect((inHand += "door" in leg ? -1 : 1)).toBeGreaterThanOrEqual(0)
      Array.from({ length: castle.doorCount }).forEach((_, door) => {
        const data = castle.data.map((tile, at) => (isInPlan(at) && tile === 16 + door ? 1 : tile))
        expect(() => solve({ ...castle, data }), `door ${door}`).toThrow()
      })
    })
  },
)

it.for(["standard", "choices", "windows"])("plays the public castle %s", async (name, { skip }) => {
  const castle = join(PUBLIC_CASTLES, name)
  skip(!existsSync(castle), "set OUROBOROS_CASTLES to the folder of public castles")
  expect(await playThrough({ castle }, 0)).toBeGreaterThan(26)
})

describe("in a castle", () => {
  const small = {
    plan: "5 4 4 3 2\n",
    clues: "(0, 1), 'First'\n(0, 2), 'Second'",
    doors: "(0, 3), ('Où ?', ' Là-bas ', 'ici')",
  }

  it("walls and edges block, and a held direction repeats", async () => {
    const player = await enter({
      castle: writeCastle({ plan: "5 0 0 0 0 0 0 0 2\n1 1 1 1 1 1 1 1 1" }),
    })
    expect((await player.tap("DUL")).scene.escape.steps).toBe(0)
    player.handheld.buttons.update(1 << Button.Right)
    expect((await player.wait(200)).scene.escape.steps).toBe(1)
    expect((await player.wait(300)).scene.escape.steps).toBe(4)
    player.handheld.buttons.update(0)
    expect((await player.wait(500)).scene.escape.steps).toBe(4)
  })

  it("clues are announced once, and kept", async () => {
    const player = await enter({ castle: writeCastle(small) })
    expect((await player.tap("R")).texts()).toContain("First")
    expect((await player.tap("ARAL")).place).toBe("WalkScene")
    expect((await player.tap("B")).texts()).toEqual(
      expect.arrayContaining(["Clue 2 of 2", "Second"]),
    )
    expect((await player.tap("L")).texts()).toContain("First")
  })

  it.each([
    ["la-bas", "Right!"],
    [" ici  ", "Right!"],
    ["la", "Wrong"],
    ["", "Wrong"],
  ])("the answer %j is %s", async (typed, verdict) => {
    const player = await enter({ castle: writeCastle(small) })
    expect((await player.tap(`RARARA${pressesToType(typed)}`)).place).toBe(verdict)
    expect((await player.tap("BR")).place).toBe(verdict === "Wrong" ? "Locked door" : "WalkScene")
  })

  it("the question stays readable while typing, however long it is", async () => {
    const doors = "(0, 3), ('One\\nTwo\\nThree\\nFour', 'x')"
    const player = await (await enter({ castle: writeCastle({ ...small, doors }) })).tap("RARARAA")
    expect(player.texts().slice(0, 4)).toEqual(["One", "Two", "Three", "a_"])
    expect((await player.wait(2000)).texts().slice(0, 3)).toEqual(["Two", "Three", "Four"])
  })

  it("a real keyboard's capitals and accents are typed plain", async () => {
    const player = await (await enter({ castle: writeCastle(small) })).tap("RARARA")
    for (const character of asKeys("LÀ-bœ\b\bas\n")) player.scene.type(character)
    expect((await player.wait(1)).place).toBe("Right!")
  })

  it("the player can delete, and back out", async () => {
    const player = await enter({ castle: writeCastle(small) })
    expect((await player.tap("RARARAAAB")).scene.typed).toBe("a")
    expect((await player.tap("BBB")).place).toBe("WalkScene")
  })

  it("the keyboard can type whatever an answer holds", () => {
    const everything = Array.from({ length: 0x2200 }, (_, code) => String.fromCharCode(code)).join(
      "",
    )
    expect([...asTyped(everything, font)].filter((character) => !KEYS.includes(character))).toEqual(
      [],
    )
  })

  it("a save continues in its own castle, and in no other", async () => {
    const own = { castle: writeCastle(small) }
    const player = await enter(own)
    await player.tap(`RARARA${pressesToType("ici")}AR`)
    const { frame } = player
    await (await player.tap("A")).choose("Save+quit")

    const elsewhere = await ShippedConsole.start({
      castles: castlesWith({ castle: writeCastle({ ...small, plan: "5 4 4 3 0 2" }) }),
      storage: player.storage,
    })
    expect((await elsewhere.tap("AA")).place).toBe("Castle missing")
    const again = await ShippedConsole.start({ castles: castlesWith(own), storage: player.storage })
    await (await again.tap("A")).choose("Continue")
    expect([sameBytes(again.frame.inks, frame.inks), again.scene.escape.steps]).toEqual([true, 3])
    expect((await again.tap("RA")).labels[0]).toBe("Classic")
  })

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
    const { frame } = node
    vm.tap("AUUA").wait(1500)
    const again = (await VmPlayer.start({ own, saved: vm.saved })).tap("AA", 900)
    expect([node.place, sameBytes(again.frame.inks, frame.inks)]).toEqual(["WalkScene", true])
  })
})
