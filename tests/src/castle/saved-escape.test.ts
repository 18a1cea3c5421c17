import { describe, expect, it } from "vitest"
import { enter } from "../../support/castle-play"
import { writeCastle } from "../../support/castles"
import { afterPowerCycle, inMenu, savedGames } from "../../support/scenarios"

describe("in the castle", () => {
  const inCastle = async () => (await (await inMenu()).choose("Castle")).tap("AAD")

  it("the clock stops in the pause menu", async () => {
    const player = await (await inCastle()).wait(2000)
    const { escape } = player.scene
    await (await (await (await player.tap("A")).wait(60_000)).tap("B")).wait(1000)
    await player.tap("A")
    expect(Math.floor(escape.elapsedMs / 1000)).toBe(3)
  })

  it("the clock stops on any screen that is left unattended", async () => {
    const player = await (await inCastle()).wait(2000)
    const { escape } = player.scene
    await (await (await player.tap("BP")).wait(3_600_000)).tap("BA")
    expect(Math.floor(escape.elapsedMs / 1000)).toBe(2)
  })

  it("leaving the window keeps the map open, and the clock stopped", async () => {
    const player = await (await inCastle()).wait(2000)
    const { escape } = player.scene
    await (await (await (await player.tap("A")).choose("Map")).tap("P")).wait(60_000)
    expect(player.place).toBe("MapScene")
    await player.tap("BA")
    expect(Math.floor(escape.elapsedMs / 1000)).toBe(2)
  })

  it("leaving the window at a door stops the clock only until the player is back", async () => {
    const castle = writeCastle({ plan: "5 0 3 2\n", doors: "(0, 2), ('Q?', 'a')" })
    const player = await (await enter({ castle })).tap("R")
    const { escape } = player.scene
    await (await (await (await player.tap("R")).wait(2000)).tap("P")).wait(60_000)
    await (await (await player.tap("A")).wait(3000)).tap("BBA")
    expect(Math.floor(escape.elapsedMs / 1000)).toBe(5)
  })

  it.each(["P", "AUA"])("after %s, the escape is kept under its castle's name", async (leave) => {
    const player = await (await inCastle()).tap(leave)
    expect(savedGames(await afterPowerCycle(player))).toEqual(["The gatehouse"])
  })

  it("a new game ends the saved one only once a castle is chosen", async () => {
    const player = await (await (await inCastle()).tap("A")).choose("Quit")
    await (await (await player.choose("Castle")).choose("New game")).tap("B")
    expect(savedGames(await afterPowerCycle(player))).toEqual(["The gatehouse"])
    await (await (await player.choose("Castle")).choose("New game")).tap("A")
    expect(savedGames(await afterPowerCycle(player))).toEqual([])
  })
})
