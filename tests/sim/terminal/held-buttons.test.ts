import { expect, it } from "vitest"
import { Button, Buttons, Player } from "../../../hal/buttons"
import { HeldButtons, HOLD_MS } from "../../../sim/terminal/held-buttons"

it("a key is down for as long as it repeats, and each repeat is still a press", () => {
  const [keys, buttons] = [new HeldButtons(), new Buttons()]
  const host = {
    nowMs: 0,
    setButton: (button, isDown) =>
      buttons.update((buttons.downMask & ~(1 << button)) | (isDown << button)),
  }
  const downAfter = (ms) => {
    host.nowMs += ms
    keys.releaseIfDue()
    return [Button.Left, Button.Right].filter((button) => buttons.isDown(button))
  }
  for (const button of [Button.Left, Button.Left, Button.Right]) {
    keys.press(host, button, Player.One)
    expect([downAfter(HOLD_MS - 1), buttons.nextPress()]).toEqual([[button], button])
  }
  expect([downAfter(1), buttons.queue]).toEqual([[], 0])
})
