import { describe, expect, it } from "vitest"
import { Button } from "../../../hal/buttons"
import { asKeys } from "../../../sim/vm/link-text"
import { KEYS } from "../../../src/engine/keyboard"
import { asTyped } from "../../../tools/castle/compile-castle"
import { castlesWith, enter, font } from "../../support/castle-play"
import { pressesToType } from "../../support/castle-solver"
import { writeCastle } from "../../support/castles"
import { sameBytes } from "../../support/display"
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

  it.each([
    ["ici\n", "Right!"],
    ["\n\n\nici\n", "Right!"],
    ["\b\n\n", "Keyboard"],
  ])("typing %j on the question's page leads to %s", async (keys, place) => {
    const player = await (await enter({ castle: writeCastle(small) })).tap("RARAR")
    expect((await player.type(keys)).place).toBe(place)
  })

  it("after an arrow, Enter presses the key on the screen, and after a letter it submits", async () => {
    const player = await (await enter({ castle: writeCastle(small) })).tap("RARARARR")
    expect((await player.type("\n\n")).scene.typed).toBe("cc")
    expect((await player.type("\b\bici\n")).place).toBe("Right!")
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
    await (await player.tap("A")).choose("Quit")

    const elsewhere = await ShippedConsole.start({
      castles: castlesWith({ castle: writeCastle({ ...small, plan: "5 4 4 3 0 2" }) }),
      storage: player.storage,
    })
    expect((await elsewhere.tap("AA")).place).toBe("Castle missing")
    const again = await ShippedConsole.start({ castles: castlesWith(own), storage: player.storage })
    await (await again.tap("A")).choose("Continue")
    expect([sameBytes(again.frame.inks, frame.inks), again.scene.escape.steps]).toEqual([true, 3])
    expect((await again.tap("RA")).place).toBe("Escaped!")
    expect((await (await again.wait(500)).tap("A")).labels[0]).toBe("Classic")
  })
})
