import * as ds from "@devicescript/core"
import { Button, Buttons } from "../buttons"
import type { ButtonPins } from "./board"
import { openPin } from "./pins"

/** After a change, contacts get this long to stop bouncing. It covers 5 ms and the clock's step. */
const SETTLE_MS = 7
const ALL_BUTTONS = (1 << Button.Pause) - (1 << Button.Up)

export const buttons: Buttons = new Buttons()

type ReadablePin = { value: number }
let up: ReadablePin, right: ReadablePin, down: ReadablePin, left: ReadablePin
let a: ReadablePin, b: ReadablePin
let lastHighMask = ALL_BUTTONS
let settledAtMs = 0

export function openButtons(pins: ButtonPins): void {
  up = openInput(pins.up)
  right = openInput(pins.right)
  down = openInput(pins.down)
  left = openInput(pins.left)
  a = openInput(pins.a)
  b = openInput(pins.b)
}

/** Call at least every 8 ms or so, and a 20 ms tap cannot slip between two calls. */
export function pollButtons(nowMs: number): void {
  if (nowMs < settledAtMs) return
  const highMask =
    (up.value << Button.Up) |
    (right.value << Button.Right) |
    (down.value << Button.Down) |
    (left.value << Button.Left) |
    (a.value << Button.A) |
    (b.value << Button.B)
  if (highMask === lastHighMask) return
  lastHighMask = highMask
  settledAtMs = nowMs + SETTLE_MS
  buttons.update(highMask ^ ALL_BUTTONS)
}

function openInput(gpio: number): ReadablePin {
  return openPin(gpio, ds.GPIOMode.InputPullUp) as ReadablePin
}
