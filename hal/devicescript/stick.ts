// An analogue stick, read as one of four directions.
import * as ds from "@devicescript/core"
import { Button } from "../buttons"
import { openPin, type ReadablePin } from "./pins"

export interface Stick {
  x: number
  y: number
  /** 1 if the voltage rises to the right, or downward, and else -1. */
  xSign: number
  ySign: number
  /** A share of the travel from the centre. */
  deadZone: number
}

const CENTRE = 0.5
/** The direction that is held counts for this much more, so that noise on a border changes nothing. */
const HELD_WEIGHT = 1.4

let stick: Stick
let xPin: ReadablePin, yPin: ReadablePin
let held: Button

export function openStick(wiring: Stick): void {
  stick = wiring
  xPin = openPin(stick.x, ds.GPIOMode.AnalogIn) as ReadablePin
  yPin = openPin(stick.y, ds.GPIOMode.AnalogIn) as ReadablePin
}

/** `1 << direction`, or 0 near the centre. */
export function readStick(): number {
  const x = (xPin.value - CENTRE) * stick.xSign
  const y = (yPin.value - CENTRE) * stick.ySign
  const across = x < 0 ? Button.Left : Button.Right
  const along = y < 0 ? Button.Up : Button.Down
  const xPull = (x < 0 ? -x : x) * (across === held ? HELD_WEIGHT : 1)
  const yPull = (y < 0 ? -y : y) * (along === held ? HELD_WEIGHT : 1)
  const edge = stick.deadZone * CENTRE
  held = xPull < edge && yPull < edge ? Button.None : xPull > yPull ? across : along
  return held ? 1 << held : 0
}
