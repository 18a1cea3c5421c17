// The VM's settings as text, for the page's localStorage and the terminal's file.
import { SAVED_FLASH_BYTES } from "./vm-host"

const HEADING = "ouroboros-flash 1\n"

export function formatSavedFlash(saved: Uint8Array): string {
  return HEADING + btoa(Array.from(saved, (byte) => String.fromCharCode(byte)).join(""))
}

/** Returns undefined if the text is damaged or from a newer version. */
export function parseSavedFlash(text: string): Uint8Array | undefined {
  try {
    const saved = bytesOfBase64(text.slice(HEADING.length))
    return text.startsWith(HEADING) && saved.length === SAVED_FLASH_BYTES ? saved : undefined
  } catch {
    return undefined
  }
}

export function bytesOfBase64(base64: string): Uint8Array {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
}
