import { describe, expect, it } from "vitest"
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

  it("Quit asks, and an unattended escape is kept under its castle's name", async () => {
    const player = await (await (await inCastle()).tap("A")).choose("Quit")
    expect(player.place).toBe("Quit?")
    expect(savedGames(await afterPowerCycle(await player.tap("P")))).toEqual(["The gatehouse"])
  })
})
