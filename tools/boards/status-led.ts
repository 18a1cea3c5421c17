// The firmware takes GPIO 25 for its LED before it reads the program's configuration, and blinks it
// from then on. Only its own description of the board, a table beside its code, can say otherwise.
import { BOARD_CONFIG_BYTES, BOARD_CONFIG_OFFSET } from "../image/firmware"
import { addPages, bytesAt, type FlashPages } from "../image/uf2"
import { pinsOf, STATUS_LED } from "./pin-rules"
import type { Board } from "./read-board"

/** An entry is a key of 16 bytes, a hash of that key, a type, and then its value. */
const VALUE_OFFSET = 20
const NO_LED = { "led.pin": 0xff, "led.type": 0 }

/** The same firmware, unless the board has a job for the LED's pin. */
export function firmwareFor(board: Board, firmware: FlashPages): FlashPages {
  if (!pinsOf(board).includes(STATUS_LED)) return firmware
  const table = bytesAt(firmware, BOARD_CONFIG_OFFSET, BOARD_CONFIG_BYTES)
  for (const [key, value] of Object.entries(NO_LED)) {
    const at = table.indexOf(`${key}\0`)
    if (at >= 0) table.writeUInt32LE(value, at + VALUE_OFFSET)
  }
  const pages = new Map(firmware)
  addPages(pages, BOARD_CONFIG_OFFSET, table)
  return pages
}
