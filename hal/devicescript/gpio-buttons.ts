// Both players' buttons, as one mask. The second's are read only on request, since each read keeps the chip awake.
import * as ds from "@devicescript/core"
import { ALL_BUTTONS, Button, Buttons, DIRECTIONS, SECOND_PLAYER_SHIFT } from "../buttons"
import type { Handheld } from "../handheld"
import type { ButtonPins } from "./board"
import {
  BUTTONS_ARE_ACTIVE_HIGH,
  HAS_DIRECTION_BUTTONS,
  HAS_SECOND_BUTTONS,
  HAS_STICK,
} from "./fittings"
import { openPin, type ReadablePin } from "./pins"
import { readStick } from "./stick"

/** After a change, a worn contact may bounce for 20 ms, and the clock may be a step behind. */
const SETTLE_MS = 22
/** No button has this bit. It is in `downMask` while the second player is heard. */
const HEARS_BOTH = 1 << Button.None
/** From a direction's bit to its opposite's. */
const HALF_TURN_BITS = Button.Down - Button.Up

export const buttons: Buttons = new Buttons()
export let secondButtons: Buttons

let up: ReadablePin, right: ReadablePin, down: ReadablePin, left: ReadablePin
let a: ReadablePin, b: ReadablePin
let up2: ReadablePin, right2: ReadablePin, down2: ReadablePin, left2: ReadablePin
let downMask = 0
/** Buttons that changed before `settledAtMs`, and are not believed until then. */
let settlingMask = 0
export let settledAtMs = 0
/** The first player's buttons that are the second's for now. */
let cededMask: number
/** The second player's that went down as A or B, and mean nothing until they come up. */
let staleMask: number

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

/** `sharedMask` has both players' bits for each pin that they share. */
export function addSecondButtons(
  handheld: Handheld,
  upGpio: number,
  rightGpio: number,
  downGpio: number,
  leftGpio: number,
  sharedMask: number,
): void {
  up2 = openInput(upGpio)
  right2 = openInput(rightGpio)
  down2 = openInput(downGpio)
  left2 = openInput(leftGpio)
  cededMask = staleMask = 0
  handheld.secondButtons = secondButtons = new Buttons()
  handheld.pausesByOpposites = !!(sharedMask & (1 << Button.B))
  handheld.hearSecondButtons = (isWanted: boolean, ownsSharedPins?: boolean): void => {
    downMask = (downMask & ALL_BUTTONS) | (isWanted ? HEARS_BOTH : 0)
    settlingMask &= ALL_BUTTONS
    cededMask = ownsSharedPins ? sharedMask : 0
    if (isWanted) readButtons()
    staleMask = downMask & cededMask
    shareOut()
    secondButtons.forget()
  }
}

/**
 * Call at least every 15 ms, and a 20 ms tap that bounces for 5 cannot slip between two calls.
 * `aheadMs` is how far the clock has fallen behind. Returns whether anything changed.
 * @hot
 */
export function pollButtons(aheadMs?: number): boolean {
  // Nearly always nothing is down, and this is the quickest way to tell.
  if (!BUTTONS_ARE_ACTIVE_HIGH && !HAS_STICK && !downMask)
    if (up.value & right.value & down.value & left.value & a.value & b.value) return false
  return readButtons(aheadMs)
}

function readButtons(aheadMs?: number): boolean {
  let mask =
    (up.value << Button.Up) |
    (right.value << Button.Right) |
    (down.value << Button.Down) |
    (left.value << Button.Left) |
    (a.value << Button.A) |
    (b.value << Button.B)
  if (!BUTTONS_ARE_ACTIVE_HIGH) mask ^= ALL_BUTTONS
  if (HAS_STICK) mask |= readStick()
  if (HAS_SECOND_BUTTONS) if (downMask & HEARS_BOTH) mask |= readSecond()
  if (mask === downMask) return false
  const nowMs = ds.millis() + (aheadMs || 0)
  if (nowMs >= settledAtMs) settlingMask = 0
  const changedMask = (mask ^ downMask) & ~settlingMask
  if (!changedMask) return false
  downMask ^= changedMask
  settlingMask |= changedMask
  settledAtMs = nowMs + SETTLE_MS
  if (HAS_SECOND_BUTTONS) shareOut()
  else buttons.update(downMask)
  return true
}

/** As its part of `downMask`. */
function readSecond(): number {
  const highMask =
    (up2.value << Button.Up) |
    (right2.value << Button.Right) |
    (down2.value << Button.Down) |
    (left2.value << Button.Left)
  const mask = BUTTONS_ARE_ACTIVE_HIGH ? highMask : highMask ^ DIRECTIONS
  return HEARS_BOTH | (mask << SECOND_PLAYER_SHIFT)
}

function shareOut(): void {
  staleMask &= downMask
  const second = (downMask ^ staleMask) >> SECOND_PLAYER_SHIFT
  const standInMask = second & (second >> HALF_TURN_BITS) ? cededMask & (1 << Button.B) : 0
  buttons.update((downMask & ALL_BUTTONS & ~cededMask) | standInMask)
  secondButtons.update(second)
}

function openInput(gpio: number): ReadablePin {
  const mode = BUTTONS_ARE_ACTIVE_HIGH ? ds.GPIOMode.InputPullDown : ds.GPIOMode.InputPullUp
  const pin: ReadablePin & { label?: string } = openPin(gpio, mode)
  // Each read of `value` would first compare that name with this one, letter by letter.
  delete pin.label
  return pin
}
