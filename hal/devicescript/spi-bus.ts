// The panel's bus, which is also the one place where a board waits.
//
// The RP2040 firmware can lose its timer as a sleep ends, and then never wakes from the next one.
// So we never sleep. To wait, we clock idle bytes out with the panel deselected: the end of that
// transfer is an interrupt that cannot be lost. A slow clock makes a few bytes last milliseconds.
import * as ds from "@devicescript/core"
import type { Board } from "./board"
import { buttons, pollButtons } from "./gpio-buttons"
import { spiConfigure, spiXfer } from "./natives"
import { openPin } from "./pins"

const NO_PIN = -1
const SPI_MODE = 0
const IDLE_HZ = 250000
const IDLE_BYTES_PER_MS = 32
/** A transfer counts as ended once its last byte is queued. */
const QUEUE_BYTES = 8
const POLL_INTERVAL_MS = 7
const FIRST_POLL_MS = 4

// The VM collects garbage, which takes over 2 ms, after every 16 KB of calls' frames. Bringing
// that on early, in a wait with time to spare, keeps it out of the frames.
const GARBAGE_PER_WAIT_BYTES = 100
const COLLECT_AFTER_BYTES = 6000
const COLLECTION_ROOM_MS = 4
const COLLECTION_MS = 2
const BAIT_BYTES = 1000
const MAX_BAITS = 17

/** `idleBytes[n]` lasts n milliseconds. */
const idleBytes: Buffer[] = []
let sck = 0
let mosi = 0
let fullHz = 0
/** The pin's `setMode`, bound as in panel-commands.ts. */
let setChipSelect: (mode: ds.GPIOMode) => void
let sleepIsSafe = false
let selected = false
/** Roughly what has been allocated since the last collection. */
let garbageBytes = 0

export function openBus(board: Board): void {
  const bus = board.bus
  sck = bus.sck
  mosi = bus.mosi
  fullHz = bus.hz
  sleepIsSafe = !!board.sleepIsSafe
  setChipSelect = openPin(bus.cs, ds.GPIOMode.OutputHigh).setMode
  idleBytes[0] = Buffer.alloc(1)
  for (let ms = 1; ms <= POLL_INTERVAL_MS; ms++)
    idleBytes[ms] = Buffer.alloc(ms * IDLE_BYTES_PER_MS + QUEUE_BYTES)
  spiConfigure(NO_PIN, mosi, sck, SPI_MODE, sleepIsSafe ? fullHz : IDLE_HZ)
}

/**
 * Makes the panel listen, at full speed, until the next wait. The caller says roughly how much
 * garbage its frame makes.
 */
export function selectPanel(frameGarbageBytes: number): void {
  garbageBytes += frameGarbageBytes
  if (selected) return
  selected = true
  // This also discards the idle bytes still queued, so it has to come first.
  spiConfigure(NO_PIN, mosi, sck, SPI_MODE, fullHz)
  setChipSelect(ds.GPIOMode.OutputLow)
}

/** Waits until `dueMs` or a press, and returns the time. */
export async function waitUntil(dueMs: number): Promise<number> {
  let nowMs = ds.millis()
  // A loop that is running late still waits for one byte, and so sees its buttons.
  if (nowMs >= dueMs) return await idle(0)
  while (nowMs < dueMs && !buttons.queue) {
    if (garbageBytes > COLLECT_AFTER_BYTES && dueMs - nowMs > COLLECTION_ROOM_MS && !sleepIsSafe)
      nowMs = await collectGarbage()
    else nowMs = await idle(dueMs - nowMs)
  }
  return nowMs
}

/** The VM has no call for this. So allocate until the clock jumps, which is the collection. */
async function collectGarbage(): Promise<number> {
  let beforeMs = await idle(0)
  for (let bait = 0; bait < MAX_BAITS; bait++) {
    Buffer.alloc(BAIT_BYTES)
    await spiXfer(idleBytes[0], null)
    if (ds.millis() - beforeMs >= COLLECTION_MS) break
    beforeMs = ds.millis()
  }
  garbageBytes = 0
  return await idle(0)
}

/** Waits for `ms`, to within the clock's step of 1 ms, whatever is pressed. */
export async function pause(ms: number): Promise<void> {
  // The clock stands still until the fiber yields, so count from the end of a first wait.
  let nowMs = await idle(1)
  const dueMs = nowMs + ms - 1
  while (nowMs < dueMs) nowMs = await idle(dueMs - nowMs)
}

async function idle(ms: number): Promise<number> {
  if (ms > POLL_INTERVAL_MS) ms = POLL_INTERVAL_MS
  if (sleepIsSafe) await ds.sleep(ms)
  else {
    if (selected) {
      selected = false
      // The buttons have gone unread for a whole frame.
      if (ms > FIRST_POLL_MS) ms = FIRST_POLL_MS
      setChipSelect(ds.GPIOMode.OutputHigh)
      spiConfigure(NO_PIN, mosi, sck, SPI_MODE, IDLE_HZ)
    }
    await spiXfer(idleBytes[ms], null)
    garbageBytes += GARBAGE_PER_WAIT_BYTES
  }
  const nowMs = ds.millis()
  pollButtons(nowMs)
  return nowMs
}
