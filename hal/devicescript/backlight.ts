import * as ds from "@devicescript/core"
import type { Panel } from "./board"
import { delay } from "./clock"
import { BACKLIGHT_IS_ACTIVE_LOW, DIMS_BACKLIGHT, SWITCHES_BACKLIGHT } from "./fittings"
import { onPacket } from "./natives"
import { openPin } from "./pins"
import { ignorePacket, sendWhenBound } from "./services"

const SET_INTENSITY = 0x2001
const LIT = BACKLIGHT_IS_ACTIVE_LOW ? ds.GPIOMode.OutputLow : ds.GPIOMode.OutputHigh
const DARK = BACKLIGHT_IS_ACTIVE_LOW ? ds.GPIOMode.OutputHigh : ds.GPIOMode.OutputLow

let pin: ds.IOPin
let dimmer: ds.Role

/** It starts off. */
export function openBacklight(panel: Panel): void {
  if (SWITCHES_BACKLIGHT) pin = openPin(panel.backlight as number, DARK)
  if (DIMS_BACKLIGHT) onPacket((dimmer = panel.dimmer as ds.Role), ignorePacket)
}

export async function setBacklight(strength: number): Promise<void> {
  if (SWITCHES_BACKLIGHT) pin.setMode(strength ? LIT : DARK)
  if (DIMS_BACKLIGHT)
    await sendWhenBound(dimmer, SET_INTENSITY, Buffer.from([strength, strength]), delay)
}
