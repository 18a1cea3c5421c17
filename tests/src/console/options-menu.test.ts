import { describe, expect, it } from "vitest"
import { STORE_AFTER_MS } from "../../../src/console/options-menu"
import { afterPowerCycle, inMenu } from "../../support/scenarios"

describe("a menu", () => {
  it("flips a toggle once for a held button, and writes only once the presses stop", async () => {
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
    await player.wait(5000)
    expect(written).toEqual(["options", "console"])
    await (await (await player.tap("B")).choose("Options")).tap("B")
    expect(written).toEqual(["options", "console"])
  })

  it.each([
    ["a moment later", (player) => player.wait(1.5 * STORE_AFTER_MS)],
    ["at once if the player goes", (player) => player.tap("P")],
    ["on leaving", (player) => player.tap("B")],
  ])("of options stores a change %s", async (_, then) => {
    const player = await (await (await (await inMenu()).choose("Options")).tap("R")).choose("Sound")
    const again = await afterPowerCycle(await then(player))
    expect([again.record("options").value.speed, again.stage.jukebox.enabled]).toEqual([6, false])
  })
})

it.each([
  ["R", "9"],
  ["L", "1"],
])("holding %s on Speed stops at %s", async (letter, speed) => {
  const player = await (await inMenu()).choose("Options")
  await (await player.hold(letter)).wait(2000)
  expect(player.scene.items[0].value()).toBe(speed)
  expect((await player.wait(100)).scene.items[0].value()).toBe(speed)
})
