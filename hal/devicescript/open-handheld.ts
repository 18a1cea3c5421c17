import * as ds from "@devicescript/core"
import type { Handheld, Screen } from "../handheld"
import type { Chassis } from "./board"
import { delay, waitUntil } from "./clock"
import { LISTS_HELD_PINS } from "./fittings"
import { buttons, openButtons } from "./gpio-buttons"
import { openPin } from "./pins"
import { BuzzerSpeaker, OWN_SETTINGS, SettingsStorage, SILENCE } from "./services"
import { openBus } from "./spi-bus"

/** The port for any board, around its kind of screen. */
export async function openHandheld<Board extends Chassis>(
  board: Board,
  openScreen: (board: Board) => Promise<Screen>,
): Promise<Handheld> {
  if (LISTS_HELD_PINS)
    for (const gpio of board.heldHigh || []) openPin(gpio, ds.GPIOMode.OutputHigh)
  openButtons(board.buttons)
  openBus(board)
  // Roles come first, so that they bind while the panel wakes.
  const speaker = board.buzzer ? new BuzzerSpeaker(board.buzzer) : SILENCE
  const storage = new SettingsStorage(new ds.Settings(OWN_SETTINGS), delay)
  const screen = await openScreen(board)
  const clock = { nowMs: (): number => ds.millis(), waitUntil: waitUntil }
  return {
    screen: screen,
    buttons: buttons,
    speaker: speaker,
    storage: storage,
    clock: clock,
    hasVolume: !!board.buzzer,
  }
}
