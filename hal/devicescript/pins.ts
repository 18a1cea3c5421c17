import * as ds from "@devicescript/core"
import "@devicescript/gpio"

export type ReadablePin = { value: number }

export function openPin(gpio: number, mode: ds.GPIOMode): ds.IOPin {
  const pin = ds.gpio(gpio) as ds.IOPin
  pin.setMode(mode)
  return pin
}
