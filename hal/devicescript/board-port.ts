import type { Handheld } from "../handheld"
import type { Board } from "./board"
import { openHandheld } from "./open-handheld"
import { openPanel } from "./spi-panel"

/** The port for a console with a colour panel on SPI. */
export async function openBoard(board: Board): Promise<Handheld> {
  return await openHandheld(board, openPanel)
}
