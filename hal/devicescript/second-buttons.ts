// A second player's directions. They are read only on request, since each read keeps the chip awake.
import * as ds from "@devicescript/core"
import { Button, Buttons } from "../buttons"
import type { Handheld } from "../handheld"
import { waitUntil } from "./clock"
import { buttons, openInput, RESTING_MASK, SETTLE_MS } from "./gpio-buttons"
import type { ReadablePin } from "./pins"

const POLL_MS = 12
const DIRECTIONS_MASK = (1 << Button.A) - (1 << Button.Up)

let second: Buttons
let up: ReadablePin, right: ReadablePin, down: ReadablePin, left: ReadablePin
let settledAtMs = 0

export function addSecondButtons(
  handheld: Handheld,
  upGpio: number,
  rightGpio: number,
  downGpio: number,
  leftGpio: number,
): void {
  up = openInput(upGpio)
  right = openInput(rightGpio)
  down = openInput(downGpio)
  left = openInput(leftGpio)
  handheld.secondButtons = second = new Buttons()
  handheld.hearSecondButtons = (isWanted: boolean): void => {
    handheld.clock.waitUntil = isWanted ? waitForEitherPlayer : waitUntil
    // A button that is down already, such as the A that began the game, is no press.
    second.update(readDownMask())
    second.forget()
  }
}

async function waitForEitherPlayer(dueMs: number): Promise<number> {
  for (;;) {
    const nowMs = await waitUntil(Math.min(dueMs, ds.millis() + POLL_MS))
    const downMask = readDownMask()
    if (downMask !== second.downMask && nowMs >= settledAtMs) {
      settledAtMs = nowMs + SETTLE_MS
      second.update(downMask)
    }
    if (nowMs >= dueMs || buttons.queue || second.queue) return nowMs
  }
}

function readDownMask(): number {
  const highMask =
    (up.value << Button.Up) |
    (right.value << Button.Right) |
    (down.value << Button.Down) |
    (left.value << Button.Left)
  return highMask ^ (RESTING_MASK & DIRECTIONS_MASK)
}
