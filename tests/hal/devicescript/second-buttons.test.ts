// The drivers for a stick, a second player's buttons and a battery.
import { describe, expect, it } from "vitest"
import { Button } from "../../../hal/buttons"
import { Dice } from "../../../src/engine/dice"
import { readManifest } from "../../../tools/manifest"
import { targetOfBoard } from "../../support/boards"
import { openBoard } from "../../support/faked-board"

const shipped = (id) => readManifest().boards.find((board) => board.id === id)

function takePresses(buttons) {
  const presses = []
  while (buttons.queue) presses.push(buttons.nextPress())
  return presses
}

describe("a stick", () => {
  /** Holds each tilt for a while, with noise, and returns the presses. This stick's y is inverted. */
  async function pressesFrom(...tilts) {
    const { hardware, clock, buttons } = await openBoard(targetOfBoard("st7789-no-cs"))
    const dice = new Dice(3)
    const noisy = (tilt) => 0.5 + tilt / 2 + (dice.below(41) - 20) / 1000
    const presses = []
    for (const [x, y] of tilts) {
      for (let sample = 0; sample < 100; sample++) {
        hardware.analogue = { 26: noisy(x), 27: noisy(-y) }
        await clock.waitUntil(clock.nowMs() + 10)
        presses.push(...takePresses(buttons))
      }
    }
    return presses
  }

  it("gives each direction once, and none inside the dead zone", async () => {
    // prettier-ignore
    expect(await pressesFrom([0.3, -0.3], [0, -1], [1, 0], [0, 0], [1, 0], [0, 1], [-1, 0])).toEqual([
      Button.Up, Button.Right, Button.Right, Button.Down, Button.Left,
    ])
  })

  it("does not flicker on a diagonal, or at the edge of the dead zone", async () => {
    expect(await pressesFrom([1, 0], [0.7, 0.7], [0.3, 0.9])).toEqual([Button.Right, Button.Down])
    expect(await pressesFrom([-0.7, 0.7])).toHaveLength(1)
    expect(await pressesFrom([0.4, 0])).toEqual([Button.Right])
  })
})

describe.each([
  ["picopad", Button.Down, Button.Right],
  ["sprig", Button.Right, Button.Down],
  ["picosystem", Button.Right, Button.Down],
])("the second player's buttons on %s", (id, whereAIs, whereBIs) => {
  it("are heard on request, end a wait, and double as A and B", async () => {
    const { hardware, clock, buttons, handheld } = await openBoard(shipped(id))
    const tap = async (name) => {
      const startMs = clock.nowMs()
      hardware.pressed = () => (hardware.timeMs > startMs + 50 ? [name] : [])
      const endedEarly = (await clock.waitUntil(startMs + 500)) < startMs + 80
      const seen = [endedEarly, takePresses(buttons), takePresses(handheld.secondButtons)]
      hardware.pressed = () => []
      await clock.waitUntil(clock.nowMs() + 100)
      return seen
    }
    expect(await tap("up2")).toEqual([false, [], []])
    handheld.hearSecondButtons(true)
    expect(await tap("up2")).toEqual([true, [], [Button.Up]])
    expect(await tap("left2")).toEqual([true, [], [Button.Left]])
    expect(await tap("a")).toEqual([true, [Button.A], [whereAIs]])
    expect(await tap("b")).toEqual([true, [Button.B], [whereBIs]])
    handheld.hearSecondButtons(false)
    expect(await tap("a")).toEqual([true, [Button.A], []])
  })
})

it("a battery reads from low to full, and as unknown on a pin that is not connected", async () => {
  const { hardware, handheld } = await openBoard(shipped("picosystem"))
  const chargeAt = (volts) => ((hardware.analogue[26] = volts / 3 / 3.3), handheld.battery())
  expect([chargeAt(3.45), chargeAt(4.1)]).toEqual([expect.closeTo(0), expect.closeTo(1)])
  expect(chargeAt(3)).toBeLessThan(0)
  expect(chargeAt(0.1)).toBeUndefined()
})
