// Brightness, volume, sleep and the battery, on a Node console that has a Picopad's fittings.
import { describe, expect, it } from "vitest"
import { Button } from "../../../hal/buttons"
import { MemoryStorage } from "../../../sim/node/memory-handheld"
import { WIRINGS } from "../../../sim/panel/wiring"
import { DIM_AFTER_MS, OFF_AFTER_MS } from "../../../src/console/power"
import { Glyph } from "../../../src/generated/font"
import { settingsIn } from "../../support/fixtures"
import { ShippedConsole } from "../../support/shipped-console"
import { settingsWith } from "../../support/stored"

const start = (storage, like = WIRINGS.picopad) => ShippedConsole.start({ storage, like })
const strengthOf = (player) => player.handheld.screen.strength

async function inMenu(options = {}, like = undefined) {
  return (await start(new MemoryStorage(await settingsWith({ options })), like)).tap("A")
}

async function playing(options = { wraps: true }) {
  return (await (await (await inMenu(options)).choose("Classic")).tap("R")).wait(500)
}

/** Leaves the console alone until it has been off for a while, and wakes it with `button`. */
async function sleepAndWake(player, button) {
  const { clock, screen, buttons } = player.handheld
  const waitUntil = clock.waitUntil.bind(clock)
  const startMs = clock.timeMs
  let asleep
  clock.waitUntil = async (dueMs) => {
    if (screen.strength) return waitUntil(dueMs)
    asleep = { afterMs: clock.timeMs - startMs, stored: new Map(player.storage.values) }
    for (const mask of [1 << button, 0]) buttons.update(mask)
    return clock.timeMs
  }
  for (let step = 0; !asleep && step < 700; step++) await player.wait(100)
  return asleep
}

const storageOf = (name) => new MemoryStorage(settingsIn(name))

describe("the options", () => {
  it.each([
    ["picopad", ["Volume", "Brightness"]],
    ["sprig", ["Brightness"]],
  ])("offer on %s what it has", async (id, rows) => {
    const { labels } = await (await inMenu({}, WIRINGS[id])).choose("Options")
    expect(labels.filter((label) => /Volume|Brightness/.test(label))).toEqual(rows)
  })

  it("take effect at once, and outlast a power cycle", async () => {
    const player = await (await inMenu()).choose("Options")
    await (await player.choose("Volume")).tap("R")
    await (await player.choose("Brightness")).tap("LL")
    const settingsOf = ({ handheld }) => [handheld.speaker.volume, handheld.screen.strength]
    expect(settingsOf(player)).toEqual([31, 127])
    expect(settingsOf(await start((await player.tap("B")).storage))).toEqual([31, 127])
  })

  it.each([
    ["records-v1.json", { sound: false, safeColors: true, volume: 5, brightness: 5 }],
    ["console-options-v1.json", { sound: true, safeColors: true, volume: 2, brightness: 4 }],
  ])("are read from %s", async (fixture, options) => {
    expect({ ...(await start(storageOf(fixture))).console.options.value }).toEqual(options)
  })
})

describe("left alone", () => {
  it("a menu dims, and a press brightens it and counts", async () => {
    const player = await (await inMenu({ brightness: 4 })).wait(DIM_AFTER_MS - 1500)
    expect(strengthOf(player)).toBe(127)
    expect(strengthOf(await player.wait(3000))).toBe(31)
    await player.tap("D")
    expect([strengthOf(player), player.scene.cursor]).toEqual([127, 1])
  })

  it("a held button counts as use until it comes up", async () => {
    const player = await inMenu()
    await player.hold("B")
    await player.wait(DIM_AFTER_MS + 5000)
    expect(strengthOf(player)).toBe(255)
    await player.hold()
    expect(strengthOf(await player.wait(DIM_AFTER_MS + 1500))).toBe(63)
  })

  it("a pause goes off with its game stored, and the waking press does nothing else", async () => {
    const player = await (await playing()).tap("B")
    const { afterMs, stored } = await sleepAndWake(player, Button.A)
    expect(Math.abs(afterMs - OFF_AFTER_MS - 500)).toBeLessThan(1000)
    expect([(await player.wait(2000)).place, strengthOf(player)]).toEqual(["Paused", 255])
    const afterPowerCut = await (await start(new MemoryStorage(stored))).tap("A")
    expect((await afterPowerCut.choose("Continue")).game.moves).toBe(player.game.moves)
    expect((await player.tap("A")).place).not.toBe("Paused")
  })

  it("the castle pauses first", async () => {
    const player = await (await (await inMenu()).choose("Castle")).tap("AAD")
    const { stored } = await sleepAndWake(player, Button.Down)
    expect([player.labels.includes("Resume"), stored.has("castle")]).toEqual([true, true])
  })

  it("the title goes off in its demo", async () => {
    const player = await start()
    expect(await sleepAndWake(player, Button.A)).toBeDefined()
    expect(player.scene.view.label).toBe("DEMO")
  })

  it("a moving game and the chosen autopilot stay bright", async () => {
    const watching = await (await (await inMenu()).choose("Autopilot")).tap("A")
    for (const player of [await playing(), watching]) {
      const { scene } = player
      await player.wait(DIM_AFTER_MS + 5000)
      expect([strengthOf(player), player.scene === scene]).toEqual([255, true])
    }
  })

  it("a simulator does not even pause", async () => {
    const player = await (await (await ShippedConsole.start()).tap("A")).choose("Classic")
    expect((await player.wait(2 * OFF_AFTER_MS)).place).toBe("PlayScene")
  })
})

describe("the battery", () => {
  it.each([
    [1.5, Glyph.BatteryFull],
    [0.5, Glyph.BatteryHalf],
    [0.1, Glyph.BatteryLow],
    [-0.1, Glyph.BatteryEmpty],
  ])("at a charge of %d has its sign on the menu and the title", async (charge, sign) => {
    const player = await start()
    player.handheld.charge = charge
    for (const button of "AB") expect((await player.tap(button)).texts().join()).toContain(sign)
  })

  it("when low pauses, stores the game and says why, once until it is charged", async () => {
    const player = await playing()
    const placeAt = async (charge) => {
      player.handheld.charge = charge
      return (await player.wait(4000)).place
    }
    expect(await placeAt(-0.01)).toBe("Battery low")
    expect((await (await start(player.storage)).tap("A")).labels[0]).toContain("Continue")
    expect((await player.tap("A")).place).toBe("Paused")
    await player.tap("A")
    for (const charge of [0.05, -0.05, 0.9]) expect(await placeAt(charge)).toBe("PlayScene")
    expect(await placeAt(-0.01)).toBe("Battery low")
  })
})
