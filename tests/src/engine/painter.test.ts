import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { Button } from "../../../hal/index"
import { TestConsole } from "../../../sim/node/testing"
import { interrupt, Scene, Section } from "../../../src/engine/index"

class Boxes extends Scene {
  boxes = []
  paints = 0
  paintsEveryTick = true
  tickMs = 30
  repeatsHeld = true

  paint() {
    this.paints++
    this.display.clear(6)
    for (const box of this.boxes) this.display.fillRect(...box)
  }

  async press(button) {
    if (button === Button.Right) this.boxes[0][0]++
    if (button === Button.B) interrupt(this.stage, "Paused", [])
  }
}

/** `sent` lists the rectangles that go to the glass. */
async function start(...boxes) {
  let scene
  const device = await TestConsole.powerOn(({ stage }) => {
    scene = Object.assign(new Boxes(stage), { boxes })
    const entry = { label: "Boxes", section: Section.Play, choose: () => stage.show(scene) }
    return { name: "Boxes", sprites: Buffer.alloc(1), records: [], entries: () => [entry] }
  })
  await device.press(Button.A)
  const { screen } = device.handheld
  const [show, sent] = [screen.show.bind(screen), []]
  screen.show = (damage, end) => {
    for (let at = 0; at < end; at += 4) sent.push([...damage.subarray(at, at + 4)])
    return show(damage, end)
  }
  return { device, scene, sent }
}

// A TestConsole throws as soon as the glass differs from a full repaint.
describe("a scene that paints every tick", () => {
  it("sends nothing while nothing changes", async () => {
    const { device, sent } = await start([10, 10, 30, 30, 1])
    await device.wait(1000)
    expect(sent).toEqual([])
  })

  it("sends only the tiles of what moved, and leaves out the rows between", async () => {
    const { device, scene, sent } = await start([41, 10, 2, 2, 1], [30, 60, 16, 3, 2])
    scene.boxes = [
      [42, 11, 2, 2, 1],
      [31, 60, 16, 3, 2],
    ]
    await device.wait(30)
    const area = sent.reduce((sum, [, , width, height]) => sum + width * height, 0)
    expect(sent.map(([, y]) => y).sort()).toEqual([56, 56, 8])
    expect(area).toBe(3 * 4 * 8)
  })

  it("sends the whole screen in place of very many windows", async () => {
    const { device, scene, sent } = await start()
    scene.boxes = Array.from({ length: 20 }, (_, at) => [4 * at, at % 2 ? 0 : 60, 1, 1, 1])
    await device.wait(30)
    expect(sent).toEqual([[0, 0, 80, 64]])
  })

  it("keeps the glass true, whatever moves", async () => {
    const [place, size] = [fc.integer({ min: -4, max: 80 }), fc.nat(14)]
    const box = fc.tuple(place, place, size, size, fc.nat(15))
    const step = fc.integer({ min: -3, max: 3 })
    const moves = fc.array(fc.tuple(fc.nat(39), step, step, fc.nat(3)), {
      minLength: 40,
      maxLength: 40,
    })
    const property = fc.asyncProperty(
      fc.array(box, { minLength: 1, maxLength: 40, size: "max" }),
      moves,
      async (boxes, moves) => {
        const { device, scene } = await start(...boxes.map((each) => [...each]))
        for (const [which, across, down, sort] of moves) {
          for (const moved of sort ? [scene.boxes[which % boxes.length]] : scene.boxes) {
            moved[0] += across
            moved[1] += down
          }
          await device.wait(30)
          expect(Buffer.compare(device.frame.inks, device.handheld.screen.canvas.bytes)).toBe(0)
        }
      },
    )
    await fc.assert(property, { seed: 25, numRuns: 15 })
  })

  it("shows a press and a repeat without waiting for a tick", async () => {
    const { device, scene } = await start([0, 0, 1, 1, 1])
    scene.tickMs = 60_000
    await device.wait(100)
    await device.hold(Button.Right)
    expect(device.inkAt(1, 0)).toBe(1)
    await device.wait(250)
    expect(device.inkAt(2, 0)).toBe(1)
  })

  it("leaves a press to the next tick, where a frame of its own would make that late", async () => {
    const { device, scene } = await start([0, 0, 1, 1, 1])
    const { screen, clock, buttons } = device.handheld
    const show = screen.show
    screen.show = (...damage) => ((clock.timeMs += 20), show(...damage))
    const startTimes = []
    scene.tick = () => void (startTimes.push(clock.timeMs), scene.boxes[0][1]++)
    clock.limitMs = Infinity
    while (startTimes.length < 6) {
      if (startTimes.length === 3) [1 << Button.Right, 0].forEach((mask) => buttons.update(mask))
      const ticks = startTimes.length
      while (startTimes.length === ticks) await device.stage.run(0)
    }
    expect(startTimes.map((ms) => ms - startTimes[0])).toEqual([0, 30, 60, 90, 120, 150])
    expect(device.inkAt(1, 6)).toBe(1)
  })

  it("is not painted for a note", async () => {
    const { device, scene } = await start()
    await device.wait(3000)
    device.stage.jukebox.loop(String.fromCharCode(440, 35))
    const [paints, notes] = [scene.paints, device.playedHz.length]
    await device.wait(300)
    expect(device.playedHz.length - notes).toBeGreaterThan(7)
    // One more is the TestConsole's check.
    expect(scene.paints - paints).toBe(300 / scene.tickMs + 1)
  })

  it("is heard even if every frame is late", async () => {
    const { device, scene } = await start()
    scene.tick = () => void (device.handheld.clock.timeMs += 2 * scene.tickMs)
    await device.wait(1000)
    device.stage.jukebox.play(String.fromCharCode(441, 50, 442, 50))
    await device.wait(500)
    expect(device.playedHz.slice(-2)).toEqual([441, 442])
  })

  it("lets go of its copy of the glass under another scene, and comes back whole", async () => {
    const { device, scene } = await start([5, 5, 9, 9, 1])
    await device.press(Button.B)
    expect(device.stage.painter).toBeUndefined()
    scene.boxes[0][0] = 50
    await device.press(Button.A)
    scene.boxes[0][0] = 5
    await device.wait(30)
    expect([device.inkAt(5, 5), device.inkAt(50, 5)]).toEqual([1, 6])
  })
})
