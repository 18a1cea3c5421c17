import * as ds from "@devicescript/core"
import { openPin, type ReadablePin } from "./pins"

/** `low` and `full` are what the pin then reads, as shares of 3.3 V. Returns `Handheld.battery`. */
export function openBattery(gpio: number, low: number, full: number): () => number | undefined {
  const pin = openPin(gpio, ds.GPIOMode.AnalogIn) as ReadablePin
  return (): number | undefined => {
    const reading = pin.value
    // Nothing would run on half of that: the pin is not connected, as 29 is not on a Pico W.
    return 2 * reading < low ? undefined : (reading - low) / (full - low)
  }
}
