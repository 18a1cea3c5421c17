import { formatSavedFlash, parseSavedFlash } from "../vm/saved-flash"
import type { VmOptions } from "../vm/vm-host"
import { showStatus } from "./elements"

const KEY = "ouroboros-flash"
const NOT_KEPT = "Scores last only until you close this page"

/** Keeps the VM's flash across reloads. `onStale` is called if another tab saves first. */
export function openPageStorage(onStale: () => void): Pick<VmOptions, "saved" | "onSave"> {
  let text: string | null
  try {
    text = localStorage.getItem(KEY)
  } catch {
    showStatus(`${NOT_KEPT}: the browser allows no storage.`)
    return {}
  }
  const saved = text === null ? undefined : parseSavedFlash(text)
  if (text !== null && !saved) {
    showStatus(
      `${NOT_KEPT}: those in the browser are damaged or from a newer version, and stay untouched.`,
    )
    return {}
  }
  addEventListener("storage", (event) => event.key === KEY && onStale())
  const onSave = (flash: Uint8Array): void => {
    try {
      localStorage.setItem(KEY, formatSavedFlash(flash))
    } catch {
      showStatus(`${NOT_KEPT}: the browser's storage is full.`)
    }
  }
  return { saved, onSave }
}
