import { describe, expect, it } from "vitest"
import { inMenu } from "../../support/scenarios"

describe("a menu", () => {
  it("flips a toggle once for a held button, and writes once on leaving", async () => {
    const player = await (await inMenu()).choose("Options")
    const written = []
    player.storage.write = async (key) => written.push(key)
    await (await (await player.hold("R")).wait(5000)).hold()
    const speed = player.scene.items[0].value()
    for (const ms of [300, 400, 500])
      await (await (await (await player.tap("D")).hold("R")).wait(ms)).hold()
    expect([speed === "6", written]).toEqual([false, []])
    expect(player.scene.items.slice(1, 4).map(({ value }) => value())).toEqual([
      "Wrap",
      "On",
      "Off",
    ])
    await (await (await player.tap("B")).choose("Options")).tap("B")
    expect(written).toEqual(["options", "console"])
  })
})
