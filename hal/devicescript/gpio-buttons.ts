import * as ds from "@devicescript/core"
import { Button, Buttons } from "../buttons"
import type { ButtonPins } from "./board"
import { BUTTONS_ARE_ACTIVE_HIGH, HAS_DIRECTION_BUTTONS, HAS_STICK } from "./fittings"
import { openPin, type ReadablePin } from "./pins"
import { readStick } from "./stick"

/** After a change, a worn contact may bounce for 20 ms, and the clock may be a step behind. */
export const SETTLE_MS = 22
const ALL_BUTTONS = (1 << Button.Pause) - (1 << Button.Up)
/** Which pins are high when nothing is pressed. */
export const RESTING_MASK: number = BUTTONS_ARE_ACTIVE_HIGH ? 0 : ALL_BUTTONS

export const buttons: Buttons = new Buttons()

let up: ReadablePin, right: ReadablePin, down: ReadablePin, left: ReadablePin
let a: ReadablePin, b: ReadablePin
let lastHighMask = RESTING_MASK
/** Buttons that changed before `settledAtMs`, and are not believed until then. */
let settlingMask = 0
let settledAtMs = 0

export function openButtons(pins: ButtonPins): void {
  if (HAS_DIRECTION_BUTTONS) {
    up = openInput(pins.up as number)
    right = openInput(pins.right as number)
    down = openInput(pins.down as number)
    left = openInput(pins.left as number)
  } else up = right = down = left = { value: BUTTONS_ARE_ACTIVE_HIGH ? 0 : 1 }
  a = openInput(pins.a)
  b = openInput(pins.b)
}

/**
 * Call at least every 15 ms, and a 20 ms tap that bounces for 5 cannot slip between two calls.
 * @hot
 */
export function pollButtons(nowMs: number): void {
  // Nearly always nothing is down, and this is the quickest way to tell.
  if (!BUTTONS_ARE_ACTIVE_HIGH && !HAS_STICK && lastHighMask === RESTING_MASK)
    if (up.value & right.value & down.value & left.value & a.value & b.value) return
  let highMask =
    (up.value << Button.Up) |
    (right.value << Button.Right) |
    (down.value << Button.Down) |
    (left.value << Button.Left) |
    (a.value << Button.A) |
    (b.value << Button.B)
  if (HAS_STICK) highMask = ((highMask ^ RESTING_MASK) | readStick()) ^ RESTING_MASK
  if (highMask === lastHighMask) return
  if (nowMs >= settledAtMs) settlingMask = 0
  const changedMask = (highMask ^ lastHighMask) & ~settlingMask
  if (!changedMask) return
  lastHighMask ^= changedMask
  settlingMask |= changedMask
  settledAtMs = nowMs + SETTLE_MS
  buttons.update(lastHighMask ^ RESTING_MASK)
}

export function openInput(gpio: number): ReadablePin {
  const mode = BUTTONS_ARE_ACTIVE_HIGH ? ds.GPIOMode.InputPullDown : ds.GPIOMode.InputPullUp
  return openPin(gpio, mode) as ReadablePin
}
