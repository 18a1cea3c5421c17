import { describe, expect, it } from "vitest"
import { Button } from "../../../hal/buttons"
import { Dice } from "../../../src/engine/dice"
import { targetOfBoard } from "../../support/boards"
import { openBoard, takePresses } from "../../support/faked-board"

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
