import * as ds from "@devicescript/core"
import type { Handheld } from "../handheld"
import type { Board } from "./board"
import { pause, waitUntil } from "./clock"
import { buttons, openButtons } from "./gpio-buttons"
import { openPin } from "./pins"
import { BuzzerSpeaker, OWN_SETTINGS, SettingsStorage, SILENCE } from "./services"
import { openBus } from "./spi-bus"
import { openPanel } from "./spi-panel"

/** The port for a console with an SPI panel and GPIO buttons. */
export async function openBoard(board: Board): Promise<Handheld> {
  for (const gpio of board.heldHigh || []) openPin(gpio, ds.GPIOMode.OutputHigh)
  openButtons(board.buttons)
  openBus(board)
  // Roles come first, so that they bind while the panel wakes.
  const speaker = board.buzzer ? new BuzzerSpeaker(board.buzzer) : SILENCE
  const storage = new SettingsStorage(new ds.Settings(OWN_SETTINGS), pause)
  const screen = await openPanel(board)
  const clock = { nowMs: (): number => ds.millis(), waitUntil: waitUntil }
  return { screen: screen, buttons: buttons, speaker: speaker, storage: storage, clock: clock }
}
