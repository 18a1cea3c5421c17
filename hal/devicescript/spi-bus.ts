// The panel's bus, which is also the one place where a board waits.
//
// The RP2040 firmware can lose its timer as a sleep ends, and then never wakes from the next one.
// So we never sleep. To wait, we clock idle bytes out with the panel deselected: the end of that
// transfer is an interrupt that cannot be lost. A slow clock makes a few bytes last milliseconds.
import * as ds from "@devicescript/core"
import type { Board } from "./board"
import { buttons, pollButtons } from "./gpio-buttons"
import type { Natives } from "./natives"
import { openPin } from "./pins"

const NO_PIN = -1
const SPI_MODE = 0
const IDLE_HZ = 250000
const IDLE_BYTES_PER_MS = 32
/** A transfer counts as ended once its last byte is queued. */
const QUEUE_BYTES = 8
const POLL_INTERVAL_MS = 7

/** `idleBytes[n]` lasts n milliseconds. */
const idleBytes: Buffer[] = []
let bus: Board["bus"]
let chipSelect: ds.IOPin
let sleepIsSafe = false
let selected = false

export function openBus(board: Board): void {
  bus = board.bus
  sleepIsSafe = !!board.sleepIsSafe
  chipSelect = openPin(bus.cs, ds.GPIOMode.OutputHigh)
  for (let ms = 1; ms <= POLL_INTERVAL_MS; ms++)
    idleBytes[ms] = Buffer.alloc(ms * IDLE_BYTES_PER_MS + QUEUE_BYTES)
  ;(ds as Natives).spiConfigure(NO_PIN, bus.mosi, bus.sck, SPI_MODE, sleepIsSafe ? bus.hz : IDLE_HZ)
}

/** Makes the panel listen, at full speed, until the next wait. */
export function selectPanel(): void {
  if (selected) return
  selected = true
  // This also discards the idle bytes still queued, so it has to come first.
  ;(ds as Natives).spiConfigure(NO_PIN, bus.mosi, bus.sck, SPI_MODE, bus.hz)
  chipSelect.setMode(ds.GPIOMode.OutputLow)
}

/** Waits until `dueMs` or a press, and returns the time. */
export async function waitUntil(dueMs: number): Promise<number> {
  let nowMs = ds.millis()
  // A loop that is running late must still see its buttons.
  if (nowMs >= dueMs) pollButtons(nowMs)
  while (nowMs < dueMs && !buttons.queue) nowMs = await idle(dueMs - nowMs)
  return nowMs
}

/** Waits for at least `ms`, whatever is pressed. */
export async function pause(ms: number): Promise<void> {
  // The clock stands still until the fiber yields, so count from the end of a first wait.
  let nowMs = await idle(1)
  const dueMs = nowMs + ms - 1
  while (nowMs < dueMs) nowMs = await idle(dueMs - nowMs)
}

async function idle(atMostMs: number): Promise<number> {
  const ms = atMostMs < POLL_INTERVAL_MS ? atMostMs : POLL_INTERVAL_MS
  if (sleepIsSafe) await ds.sleep(ms)
  else {
    if (selected) {
      selected = false
      chipSelect.setMode(ds.GPIOMode.OutputHigh)
      ;(ds as Natives).spiConfigure(NO_PIN, bus.mosi, bus.sck, SPI_MODE, IDLE_HZ)
    }
    await (ds as Natives).spiXfer(idleBytes[ms], null)
  }
  const nowMs = ds.millis()
  pollButtons(nowMs)
  return nowMs
}
