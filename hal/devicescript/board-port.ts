import type { Handheld } from "../handheld"
import type { Board } from "./board"
import { openHandheld } from "./open-handheld"
import { openPanel } from "./spi-panel"

/** Only for release 1's entry points. Today's call `openHandheld`. */
export async function openBoard(board: Board): Promise<Handheld> {
  return await openHandheld(board, openPanel)
}
