import * as ds from "@devicescript/core"
import { delay } from "./clock"
import { openPin } from "./pins"

export async function resetPanel(gpio: number, wakeMs: number): Promise<void> {
  const reset = openPin(gpio, ds.GPIOMode.OutputLow)
  await delay(1)
  reset.setMode(ds.GPIOMode.OutputHigh)
  await delay(wakeMs)
}
