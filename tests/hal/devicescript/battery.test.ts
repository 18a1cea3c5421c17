import { expect, it } from "vitest"
import { openBoard, shipped } from "../../support/faked-board"

it("a battery reads from low to full, and as unknown on a pin that is not connected", async () => {
  const { hardware, handheld } = await openBoard(shipped("picosystem"))
  const chargeAt = (volts) => ((hardware.analogue[26] = volts / 3 / 3.3), handheld.battery())
  expect([chargeAt(3.45), chargeAt(4.1)]).toEqual([expect.closeTo(0), expect.closeTo(1)])
  expect(chargeAt(3)).toBeLessThan(0)
  expect(chargeAt(0.1)).toBeUndefined()
})
