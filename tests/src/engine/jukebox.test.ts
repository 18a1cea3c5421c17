import { describe, expect, it } from "vitest"
import { Button } from "../../../hal/index"
import { TestConsole } from "../../../sim/node/testing"
import { Jukebox, REST_HZ, Scene, Section, standStill } from "../../../src/engine/index"

const NOTE_MS = 100
const tuneOf = (...pitches) => String.fromCharCode(...pitches.flatMap((hz) => [hz, NOTE_MS]))
const THEME = tuneOf(401, 402, REST_HZ, 403)

/** `hear` waits, and gives the pitches of that time. */
async function looping() {
  let shell
  const device = await TestConsole.powerOn((given) => {
    shell = given
    const scene = Object.assign(new Scene(shell.stage), { suspend: standStill, tickMs: 60_000 })
    const entry = { label: "Tune", section: Section.Play, choose: () => shell.stage.show(scene) }
    return { name: "Tune", sprites: Buffer.alloc(1), records: [], entries: () => [entry] }
  })
  await device.press(Button.A)
  await device.wait(3000)
  const hear = async (ms) => {
    const count = device.playedHz.length
    await device.wait(ms)
    return device.playedHz.slice(count)
  }
  device.stage.jukebox.loop(THEME)
  return { device, shell, hear, jukebox: device.stage.jukebox }
}

describe("a loop", () => {
  it("goes round with no gap", async () => {
    const { hear } = await looping()
    expect(await hear(950)).toEqual([401, 402, 403, 401, 402, 403, 401, 402])
  })

  it("gives way to an effect, and goes on from its next note", async () => {
    const { hear, jukebox } = await looping()
    await hear(50)
    jukebox.play(tuneOf(901, 902))
    expect(await hear(150)).toEqual([901, 902])
    expect(await hear(300)).toEqual([402, 403])
  })

  it("waits for an effect that is playing", async () => {
    const { hear, jukebox } = await looping()
    jukebox.stopLoop()
    jukebox.play(tuneOf(901, 902))
    jukebox.loop(THEME)
    expect(await hear(250)).toEqual([901, 902, 401])
  })

  it("goes on if asked for again, and starts afresh for another tune", async () => {
    const { hear, jukebox } = await looping()
    await hear(50)
    jukebox.loop(THEME)
    expect(await hear(100)).toEqual([402])
    jukebox.loop(tuneOf(501))
    expect(await hear(200)).toEqual([501, 501])
  })

  it("ends with stopLoop, which leaves effects working", async () => {
    const { hear, jukebox } = await looping()
    await hear(50)
    jukebox.stopLoop()
    expect([await hear(1000), jukebox.dueMs]).toEqual([[], 0])
    jukebox.play(tuneOf(901))
    expect(await hear(1000)).toEqual([901])
  })

  it("ends when the game is left", async () => {
    const { hear, shell } = await looping()
    await hear(50)
    shell.showMenu()
    expect((await hear(1000)).filter((hz) => hz > 400 && hz < 404)).toEqual([])
  })

  it("is silent while the sound is off", async () => {
    const { hear, jukebox } = await looping()
    await hear(50)
    jukebox.enabled = false
    expect(await hear(1000)).toEqual([])
    jukebox.enabled = true
    expect(await hear(100)).toEqual([402])
  })

  it("is silent while the player is away", async () => {
    const { device, hear } = await looping()
    await hear(50)
    await device.press(Button.Pause)
    expect(await hear(1000)).toEqual([])
    await device.press(Button.Up)
    expect(await hear(100)).toEqual([402])
  })

  it("keeps its tempo when notes can start only between slow frames", async () => {
    const durations = []
    const jukebox = new Jukebox({ tone: async (_, ms) => void durations.push(ms) })
    jukebox.loop(tuneOf(401))
    for (let nowMs = 1000; nowMs < 11_000; nowMs += 33) await jukebox.startDueNote(nowMs)
    expect(durations).toHaveLength(10_000 / NOTE_MS)
    expect(Math.min(...durations)).toBeGreaterThan(NOTE_MS / 2)
  })

  it("of no notes is silence", async () => {
    const { hear, jukebox } = await looping()
    jukebox.loop("")
    expect(await hear(500)).toEqual([])
  })
})
