import { describe, expect, it } from "vitest"
import { MemoryStorage } from "../../../sim/node/memory-handheld"
import { releasedStorage } from "../../support/fixtures"
import { toResults } from "../../support/scenarios"
import { ShippedConsole } from "../../support/shipped-console"

describe("the player", () => {
  const spoil = (storage, key, index) => storage.values.get(key)[index]++

  it.each([
    [9, "This is damaged."],
    [0, "From a newer version."],
  ])(
    "is told of a bad record, and keeps it and all the others (byte %i)",
    async (index, message) => {
      const storage = releasedStorage()
      spoil(storage, "topClassic", index)
      const kept = Buffer.from(storage.values.get("topClassic"))
      const player = await ShippedConsole.start({ storage })
      expect(player.texts().slice(0, 2)).toEqual(["Classic scores", message])
      await (await (await player.choose("Keep it")).tap("A")).choose("Classic")
      await player.choose("New game")
      expect(storage.values.get("topClassic")).toEqual(kept)
      expect(player.modes.slice(0, 4).map((mode) => mode.scoreboard.best() > 0)).toEqual([
        true,
        true,
        true,
        true,
      ])
    },
  )

  it("can choose to erase it", async () => {
    const storage = releasedStorage()
    spoil(storage, "snake", 20)
    await (await ShippedConsole.start({ storage })).choose("Erase it")
    expect((await ShippedConsole.start({ storage })).place).toBe("TitleScene")
  })

  it.each(["read", "write"])(
    "plays on with scores in memory if storage cannot %s",
    async (operation) => {
      const storage = Object.assign(new MemoryStorage(), { [operation]: async () => undefined })
      const player = await ShippedConsole.start({ storage })
      const places = [player.place]
      await player.tap(operation === "read" ? "AAA" : "AA")
      await player.cheat({ score: 5 })
      places.push((await toResults(await (await player.tap("U")).waitFor("OutcomeScene"))).place)
      expect(places.filter((place) => place === "Cannot save")).toHaveLength(1)
      await (
        await (await (await player.wait(500)).tap(operation === "read" ? "" : "A")).wait(500)
      ).tap("B")
      expect((await player.choose("Scores")).texts()).toContain(
        `${player.modes[0].scoreboard.best()}`,
      )
      expect(player.modes[0].scoreboard.best()).toBeGreaterThanOrEqual(5)
    },
  )
})
