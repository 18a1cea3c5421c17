import { describe, expect, it } from "vitest"
import { Button } from "../../../hal/buttons"
import { asKeys } from "../../../sim/vm/link-text"
import { KEYS } from "../../../src/engine/keyboard"
import { asTyped } from "../../../tools/castle/compile-castle"
import { castlesWith, enter, font } from "../../support/castle-play"
import { pressesToType } from "../../support/castle-solver"
import { writeCastle } from "../../support/castles"
import { ShippedConsole } from "../../support/shipped-console"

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

  const atDoor = async (doors = small.doors) =>
    (await enter({ castle: writeCastle({ ...small, doors }) })).tap("RARAR")

  it.each([
    ["la-bas", "WalkScene"],
    [" ici  ", "WalkScene"],
    ["la", "Keyboard"],
    ["", "Keyboard"],
  ])("the answer %j leads to %s", async (typed, place) => {
    const player = await (await atDoor()).tap(pressesToType(typed))
    expect([player.place, player.texts().join().includes("Wrong")]).toEqual([
      place,
      place === "Keyboard",
    ])
    if (place === "Keyboard") await player.tap("B")
    expect((await player.tap("R")).place).toBe(place)
  })

  it("a door swings open in three frames, and a step does not wait for it", async () => {
    const player = await (await atDoor()).type("ici\n")
    const frames = new Set()
    for (let look = 0; look < 20; look++) frames.add(String((await player.wait(50)).frame.inks))
    expect(frames.size).toBe(4)
    const hasty = await (await (await atDoor()).type("ici\n")).tap("R")
    expect(hasty.scene.escape.column).toBe(3)
  })

  it("the clues open from a door, and what was typed waits", async () => {
    const player = await (await atDoor()).tap("ADDLLA")
    expect(player.texts()).toContain("Second")
    expect((await player.tap("B")).texts()).toContain("a_")
  })

  it("the hero turns to a wall without stepping, and changes stride with each step", async () => {
    const player = await enter({ castle: writeCastle({ plan: "5 0 0 0 2\n1 1 1 1 1" }) })
    const looks = []
    for (const letter of "UDLRLR") looks.push(String((await player.tap(letter)).frame.inks))
    expect([new Set(looks).size, looks[3]]).toEqual([5, looks[5]])
  })

  it("the question stays readable while typing, however long it is", async () => {
    const player = await (await atDoor("(0, 3), ('One\\nTwo\\nThree\\nFour\\nFive', 'x')")).tap("A")
    expect(player.texts().slice(0, 5)).toEqual(["One", "Two", "Three", "Four", "a_"])
    expect((await player.wait(2000)).texts().slice(0, 4)).toEqual(["Two", "Three", "Four", "Five"])
    expect(player.scene.spoken()).toContain("One Two Three Four Five")
  })

  it("a real keyboard's capitals and accents are typed plain", async () => {
    const player = await (await atDoor()).type(asKeys("LÀ-bœ\b\bas\n"))
    expect(player.place).toBe("WalkScene")
  })

  it.each([
    ["ici\n", "WalkScene"],
    ["\n\n\nici\n", "WalkScene"],
    ["\b\n\n", "Keyboard"],
  ])("typing %j at a door leads to %s", async (keys, place) => {
    expect((await (await atDoor()).type(keys)).place).toBe(place)
  })

  it("after an arrow, Enter presses the key on the screen, and after a letter it submits", async () => {
    const player = await (await atDoor()).tap("RR")
    expect((await player.type("\n\n")).scene.typed).toBe("cc")
    expect((await player.type("\b\bici\n")).place).toBe("WalkScene")
  })

  it("the player can delete, and back out", async () => {
    const player = await atDoor()
    expect((await player.tap("AAB")).scene.typed).toBe("a")
    expect((await player.tap("BB")).place).toBe("WalkScene")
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
    await player.tap(`RARAR${pressesToType("ici")}RLR`)
    const { row, column, visited } = player.scene.escape
    await (await player.tap("A")).choose("Quit")

    const elsewhere = await ShippedConsole.start({
      castles: castlesWith({ castle: writeCastle({ ...small, plan: "5 4 4 3 0 2" }) }),
      storage: player.storage,
    })
    expect((await elsewhere.tap("AA")).place).toBe("Castle missing")
    const again = await ShippedConsole.start({ castles: castlesWith(own), storage: player.storage })
    await (await again.tap("A")).choose("Continue")
    expect(again.scene.escape).toMatchObject({ row, column, visited, steps: 5 })
    expect((await again.tap("RA")).place).toBe("ESCAPED!")
    expect((await (await again.wait(500)).tap("A")).labels[0]).toBe("Classic")
  })
})
