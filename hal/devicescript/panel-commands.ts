// What a colour panel is told: how to start, when to sleep, and where the next pixels go.
import * as ds from "@devicescript/core"
import type { Board } from "./board"
import { delay } from "./clock"
import { HAS_RESET } from "./fittings"
import { spiXfer } from "./natives"
import { resetPanel } from "./panel-reset"
import { openPin } from "./pins"
import { SHORTEST_BYTES, selectPanel, setDrowsy } from "./spi-bus"

const SET_COLUMNS = hex`2a`
const SET_ROWS = hex`2b`
const WRITE_PIXELS = hex`2c`
const SET_MADCTL = 0x36
const DISPLAY_ON = 0x29
const SLEEP_IN = 0x10
const SLEEP_OUT = 0x11
const SLEEP_CHANGE_MS = 122
const WAKE_AFTER_RESET_MS = 122
const BLACK_BYTES = 1024
const COMMAND = ds.GPIOMode.OutputLow
const DATA = ds.GPIOMode.OutputHigh

/** The DC pin's `setMode`. DeviceScript binds a method as it is read, and this saves finding it again. */
let expect: (kind: ds.GPIOMode) => void
const range = Buffer.alloc(4)

/** Wakes the panel and blacks it out. */
export async function startPanel(board: Board): Promise<void> {
  const panel = board.panel
  expect = openPin(board.bus.dc as number, DATA).setMode
  if (HAS_RESET) await resetPanel(panel.reset as number, WAKE_AFTER_RESET_MS)
  const setup = panel.setup
  for (let at = 0; at < setup.length; at += 3 + setup[at + 2]) {
    await sendCommand(setup[at], setup.slice(at + 3, at + 3 + setup[at + 2]))
    if (setup[at + 1]) await delay(setup[at + 1] + 1)
  }
  await sendCommand(SET_MADCTL, Buffer.from([panel.madctl]))
  // Memory powers up full of noise. The window wraps, so sending too much black does no harm.
  await openWindow(
    panel.offsetX,
    panel.offsetY,
    panel.offsetX + panel.widthPx - 1,
    panel.offsetY + panel.heightPx - 1,
  )
  const zeros = Buffer.alloc(BLACK_BYTES)
  selectPanel(zeros.length)
  for (let left = 2 * panel.widthPx * panel.heightPx; left > 0; left -= zeros.length)
    await spiXfer(zeros, null)
  await sendCommand(DISPLAY_ON, Buffer.alloc(0))
}

export async function setPanelAsleep(isAsleep: boolean): Promise<void> {
  await sendCommand(isAsleep ? SLEEP_IN : SLEEP_OUT, Buffer.alloc(0))
  setDrowsy(isAsleep)
  await delay(SLEEP_CHANGE_MS)
}

/**
 * Leaves the panel expecting the window's pixels. Written out flat, since it takes a fifth of a move's time.
 * @hot
 */
export async function openWindow(
  left: number,
  top: number,
  right: number,
  bottom: number,
): Promise<void> {
  expect(COMMAND)
  await spiXfer(SET_COLUMNS, null)
  range[0] = left >> 8
  range[1] = left
  range[2] = right >> 8
  range[3] = right
  expect(DATA)
  await spiXfer(range, null)
  expect(COMMAND)
  await spiXfer(SET_ROWS, null)
  range[0] = top >> 8
  range[1] = top
  range[2] = bottom >> 8
  range[3] = bottom
  expect(DATA)
  await spiXfer(range, null)
  expect(COMMAND)
  await spiXfer(WRITE_PIXELS, null)
  expect(DATA)
}

async function sendCommand(command: number, parameters: Buffer): Promise<void> {
  selectPanel(SHORTEST_BYTES)
  expect(COMMAND)
  await spiXfer(Buffer.from([command]), null)
  expect(DATA)
  if (parameters.length) await spiXfer(parameters, null)
}
