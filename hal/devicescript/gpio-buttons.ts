import * as ds from "@devicescript/core"
import { Button, Buttons } from "../buttons"
import type { ButtonPins } from "./board"
import { openPin } from "./pins"

/** After a change, a worn contact may bounce for 20 ms, and the clock may be a step behind. */
const SETTLE_MS = 22
const ALL_BUTTONS = (1 << Button.Pause) - (1 << Button.Up)

export const buttons: Buttons = new Buttons()

type ReadablePin = { value: number }
let up: ReadablePin, right: ReadablePin, down: ReadablePin, left: ReadablePin
let a: ReadablePin, b: ReadablePin
let lastHighMask = ALL_BUTTONS
/** Buttons that changed before `settledAtMs`, and are not believed until then. */
let settlingMask = 0
let settledAtMs = 0

export function openButtons(pins: ButtonPins): void {
  up = openInput(pins.up)
  right = openInput(pins.right)
  down = openInput(pins.down)
  left = openInput(pins.left)
  a = openInput(pins.a)
  b = openInput(pins.b)
}

/** Call at least every 15 ms, and a 20 ms tap that bounces for 5 cannot slip between two calls. */
export function pollButtons(nowMs: number): void {
  const highMask =
    (up.value << Button.Up) |
    (right.value << Button.Right) |
    (down.value << Button.Down) |
    (left.value << Button.Left) |
    (a.value << Button.A) |
    (b.value << Button.B)
  if (highMask === lastHighMask) return
  if (nowMs >= settledAtMs) settlingMask = 0
  const changedMask = (highMask ^ lastHighMask) & ~settlingMask
  if (!changedMask) return
  lastHighMask ^= changedMask
  settlingMask |= changedMask
  settledAtMs = nowMs + SETTLE_MS
  buttons.update(lastHighMask ^ ALL_BUTTONS)
}

function openInput(gpio: number): ReadablePin {
  return openPin(gpio, ds.GPIOMode.InputPullUp) as ReadablePin
}
