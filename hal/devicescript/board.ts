import type * as ds from "@devicescript/core"

// A console as data. Pins are GPIO numbers, and may be left out only as fittings.ts says.

export interface Board extends Chassis {
  panel: Panel
}

export interface OledBoard extends Chassis {
  /** `offsetX` is the column of memory at which the glass starts. */
  oled: { setup: Buffer; offsetX: number; reset?: number; address?: number }
}

/** All but the screen. */
export interface Chassis {
  /** `hz` is the fastest clock that the panel takes. Short transfers go more slowly. */
  bus: { sck: number; mosi: number; cs?: number; dc?: number; hz: number }
  buttons: ButtonPins
  buzzer?: ds.Buzzer
  /** Pins to hold high, such as the select of an SD card on the panel's bus. */
  heldHigh?: number[]
  /** Set on chips other than the RP2040, whose firmware can be trusted to wake from a sleep. */
  sleepIsSafe?: boolean
}

export interface Panel {
  /** The controller's start-up commands, from panel-setup.ts. */
  setup: Buffer
  reset?: number
  backlight?: number
  dimmer?: ds.LightBulb
  widthPx: number
  heightPx: number
  /** The MADCTL value that makes rows of pixels upright, and where the glass then starts in memory. */
  madctl: number
  offsetX: number
  offsetY: number
  /** 1 to 3. */
  scale: number
}

export interface ButtonPins {
  up?: number
  down?: number
  left?: number
  right?: number
  a: number
  b: number
}
