// What a page does when one of its USB buttons is pressed. The jobs themselves are loaded then.
import type { Port } from "../../../tools/cable/port"
import { messageOf } from "../../../tools/input-error"
import { showNotice } from "../notices"
import type * as Jobs from "./jobs"
import { loadScript, USB_SCRIPT } from "./site-scripts"
import { choosePort } from "./web-serial"

const NONE_CHOSEN =
  "No console was chosen. To be listed, it must be switched on and running, on a cable that carries data."

let isBusy = false

/** `job` returns what to tell the user. One runs at a time. */
export async function runJob(
  job: (jobs: typeof Jobs, port: Port) => Promise<string>,
): Promise<void> {
  if (isBusy) return
  isBusy = true
  addEventListener("beforeunload", holdPage)
  try {
    const port = await choosePort()
    if (!port) return tell(NONE_CHOSEN)
    tell("Connecting...")
    tell(await job(await loadScript(USB_SCRIPT), port))
  } catch (error) {
    complain(error)
  } finally {
    removeEventListener("beforeunload", holdPage)
    isBusy = false
  }
}

export function showProgress(fraction: number): void {
  // In steps, since a screen reader speaks each.
  showNotice("usb", `Sending: ${10 * Math.floor(10 * fraction)}%`, { isStanding: true })
}

export function tell(message: string, action?: [label: string, run: () => void]): void {
  showNotice("usb", message, { action })
}

export function complain(error: unknown): void {
  showNotice("usb", messageOf(error).replace(/\.?$/, "."), { isWarning: true })
}

function holdPage(event: Event): void {
  event.preventDefault()
}
