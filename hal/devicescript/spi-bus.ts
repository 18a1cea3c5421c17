// The panel's bus. Its clock is chosen for each use, to steer round two faults of the RP2040
// firmware (docs/performance.md).
//
// The firmware can lose its timer as a sleep ends, and then never wakes from the next one. So we
// never sleep. To wait, we clock idle bytes out slowly, with the panel deselected.
//
// It also overlooks a transfer that ends just as it dozes off, until its next tick up to 10 ms
// later. So each transfer either fits the SPI block's queue, and ends at once, or is slowed to
// outlast that moment.
import * as ds from "@devicescript/core"
import type { Board } from "./board"
import { spiConfigure, spiXfer } from "./natives"
import { openPin } from "./pins"

/** Pixels go no fewer at a time. On a slower clock, the queue would still be draining as DC changes. */
export const SHORTEST_BYTES = 32
/** The longest that `idleOnBus` waits. Buttons are read between waits. */
const MAX_IDLE_MS = 13

const NO_PIN = -1
const SPI_MODE = 0
/** A transfer counts as ended once its last byte is queued. */
const QUEUE_BYTES = 9
/** Makes a transfer last 64 µs. With the slowest flash, the firmware dozes off within 35. */
const HZ_PER_BYTE = 125000
/** A byte and the gap after it take 9.5 clocks. */
const IDLE_HZ = 76000
const IDLE_BYTES_PER_MS = 8
/** After a frame, the buttons have gone unread for a while already. */
const FIRST_IDLE_MS = 6

/** `idleBytes[n]` lasts n milliseconds. */
const idleBytes: Buffer[] = []
let sck = 0
let mosi = 0
let fullHz = 0
/** The pin's `setMode`, bound as in panel-commands.ts. */
let setChipSelect: (mode: ds.GPIOMode) => void
let sleepIsSafe = false
let selected = false

export function openBus(board: Board): void {
  const bus = board.bus
  sck = bus.sck
  mosi = bus.mosi
  fullHz = bus.hz
  sleepIsSafe = !!board.sleepIsSafe
  setChipSelect = openPin(bus.cs, ds.GPIOMode.OutputHigh).setMode
  for (let ms = 0; ms <= MAX_IDLE_MS; ms++) idleBytes[ms] = Buffer.alloc(ms * IDLE_BYTES_PER_MS + 1)
  setClock(IDLE_HZ)
}

/** Makes the panel listen until the next wait, as fast as is safe for transfers of that many bytes or more. */
export function selectPanel(bytes: number): void {
  // This also discards the idle bytes still queued, so it has to come first.
  setClock(((bytes > SHORTEST_BYTES ? bytes : SHORTEST_BYTES) - QUEUE_BYTES) * HZ_PER_BYTE)
  if (selected) return
  selected = true
  setChipSelect(ds.GPIOMode.OutputLow)
}

/** Waits for about `ms`, or less. With 0 it only lets the VM bring its clock up to date. */
export async function idleOnBus(ms: number): Promise<void> {
  if (ms > MAX_IDLE_MS) ms = MAX_IDLE_MS
  if (sleepIsSafe) return await ds.sleep(ms)
  if (selected) {
    selected = false
    setChipSelect(ds.GPIOMode.OutputHigh)
    setClock(IDLE_HZ)
    // The queue is now empty, and takes a millisecond's bytes at once.
    if (ms) ms = ms < FIRST_IDLE_MS ? ms + 1 : FIRST_IDLE_MS + 1
  }
  await spiXfer(idleBytes[ms], null)
}

/** The firmware does nothing if the clock is as it was. */
function setClock(hz: number): void {
  spiConfigure(NO_PIN, mosi, sck, SPI_MODE, hz > fullHz || sleepIsSafe ? fullHz : hz)
}
