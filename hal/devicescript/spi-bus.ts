// The panel's bus. Its clock is chosen for each use, to steer round two faults of the RP2040
// firmware (docs/performance.md).
//
// The firmware can lose its timer as a sleep ends, and then never wakes from the next one. So we
// never sleep. To wait, we clock idle bytes out slowly, with the panel deselected. A board
// whose panel is on I2C does the same, on a bus that leads nowhere.
//
// It also overlooks a transfer that ends just as it dozes off, until its next tick up to 10 ms
// later. So each transfer either fits the SPI block's queue, and ends at once, or is slowed to
// outlast that moment.
import * as ds from "@devicescript/core"
import type { Chassis } from "./board"
import { HAS_CHIP_SELECT, IS_ON_I2C, PARKS_CLOCK, RAISES_CLOCK_FOR_RESET } from "./fittings"
import { spiConfigure, spiXfer } from "./natives"
import { openPin } from "./pins"

/** Pixels go no fewer at a time. On a slower clock, the queue would still be draining as DC changes. */
export const SHORTEST_BYTES = 32
/** Buttons are read between waits. */
export const MAX_IDLE_MS = 14

const NO_PIN = -1
/** In mode 3, the firmware's SDK leaves SCK low after each change of clock, which can cost a bit. */
const SPI_MODE = 0
/** A transfer counts as ended once its last byte is queued. */
export const QUEUE_BYTES = 9
/** Makes a transfer last 48 µs. With the slowest flash, the firmware dozes off within 35. */
const HZ_PER_BYTE = 166000
/** A byte and the gap after it take 9.5 clocks. The firmware's dividers make this 7% faster. */
const IDLE_HZ = 76000
/** Makes waits three times as long, which still sees a press of 50 ms. */
const DROWSY_HZ = 25000
const LONGEST_DROWSY_MS = 45
const IDLE_BYTES_PER_MS = 8

/** `idleBytes[n]` lasts n milliseconds. */
const idleBytes: Buffer[] = []
let sck = 0
let mosi = 0
let fullHz = 0
let idleHz = IDLE_HZ
/** No one wait on the bus outlasts this. */
export let longestIdleMs: number = MAX_IDLE_MS + 1
/** The pin's `setMode`, bound as in panel-commands.ts. */
let setChipSelect: (mode: ds.GPIOMode) => void
/** Only for a panel with no CS. */
let clockHz: number
let sleepIsSafe = false
let selected = false

export function openBus(board: Chassis): void {
  const bus = board.bus
  sck = bus.sck
  mosi = bus.mosi
  fullHz = bus.hz
  sleepIsSafe = !!board.sleepIsSafe
  if (HAS_CHIP_SELECT) setChipSelect = openPin(bus.cs as number, ds.GPIOMode.OutputHigh).setMode
  for (let ms = 0; ms <= MAX_IDLE_MS; ms++) idleBytes[ms] = Buffer.alloc(ms * IDLE_BYTES_PER_MS + 1)
  setClock(IDLE_HZ)
  // It stays so until the first command. A panel reads on the rising edge, so the fall is no bit.
  if (RAISES_CLOCK_FOR_RESET) openPin(sck, ds.GPIOMode.OutputHigh)
}

/** The fastest clock that is safe for transfers of that many bytes or more. */
export function clockFor(bytes: number): number {
  if (sleepIsSafe) return fullHz
  return Math.min((Math.max(bytes, SHORTEST_BYTES) - QUEUE_BYTES) * HZ_PER_BYTE, fullHz)
}

/** Makes the panel listen until the next wait, to transfers of that many bytes or more. */
export function selectPanel(bytes: number): void {
  selectPanelAt(clockFor(bytes))
}

/** @hot */
export function selectPanelAt(hz: number): void {
  // This also discards the idle bytes still queued, so it has to come first.
  setClock(hz)
  selected = true
  if (HAS_CHIP_SELECT) setChipSelect(ds.GPIOMode.OutputLow)
}

/**
 * Waits for about `ms`, which is at most `MAX_IDLE_MS`. With 0 it only lets the VM bring its clock up to date.
 * @hot
 */
export async function idleOnBus(ms: number): Promise<void> {
  if (sleepIsSafe) return await ds.sleep(ms)
  if (selected) {
    selected = false
    if (HAS_CHIP_SELECT) setChipSelect(ds.GPIOMode.OutputHigh)
    setClock(idleHz)
    // The queue is now empty, and takes a millisecond's bytes at once.
    ms = 1
  }
  await spiXfer(idleBytes[ms], null)
}

/** While the screen is off, nothing needs the buttons read often. */
export function setDrowsy(isDrowsy: boolean): void {
  idleHz = isDrowsy ? DROWSY_HZ : IDLE_HZ
  longestIdleMs = isDrowsy ? LONGEST_DROWSY_MS : MAX_IDLE_MS + 1
  if (IS_ON_I2C) setClock(idleHz)
}

/** The firmware does nothing if the clock is as it was. */
function setClock(hz: number): void {
  if (!PARKS_CLOCK) spiConfigure(NO_PIN, mosi, sck, SPI_MODE, hz)
  else if (hz !== clockHz) {
    clockHz = hz
    // With no CS, the panel counts every edge. So SCK is held still, as a plain output, while the
    // firmware resets the block, and all through a wait.
    openPin(sck, ds.GPIOMode.OutputLow)
    spiConfigure(NO_PIN, mosi, hz > IDLE_HZ ? sck : NO_PIN, SPI_MODE, hz)
  }
}
