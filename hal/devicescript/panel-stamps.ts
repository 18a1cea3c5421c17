// Stamps, kept enlarged and in the panel's own colour format, so that each is a single transfer.
import { type Bitmap, INK_COUNT, StampKey, type StampPort } from "../handheld"
import { noteGarbage } from "./collector"
import { pollButtons } from "./gpio-buttons"
import { spiXfer } from "./natives"
import { openWindow } from "./panel-commands"
import { clockFor, SHORTEST_BYTES, selectPanelAt } from "./spi-bus"

const GARBAGE_PER_FRAME_BYTES = 600
const BYTES_PER_PIXEL = 2
/** Between them, these bound the stamps' memory. Slot 0 is never used. */
const SLOT_COUNT = 29
const BUDGET_BYTES = 7000
/** No stamp needs a large block of the heap. */
const MAX_STAMP_BYTES = 300
/** Room for one pixel's colour, repeated to its enlarged width. */
const RUN_BYTES = 8

let scale = 1
let originX = 0
let originY = 0
/** The clock that suits the shortest stamp, so that a frame needs only one. */
let clockHz = 0
let freeBytes = 0
const slots = Buffer.alloc(StampKey.End)
/** By slot: the pixels, and the distance from the first to the last, across and down. */
let ready: Buffer[]
const spansX = Buffer.alloc(SLOT_COUNT)
const spansY = Buffer.alloc(SLOT_COUNT)
const inkRuns = Buffer.alloc(INK_COUNT * RUN_BYTES)

export function openStamps(panelScale: number, left: number, top: number): StampPort {
  scale = panelScale
  originX = left
  originY = top
  return { slots: slots, prepare: prepare, forget: forget, show: show }
}

export function setStampPalette(colors: Buffer): void {
  forget()
  for (let at = 0; at < inkRuns.length; at += BYTES_PER_PIXEL) {
    const red = 3 * ((at / RUN_BYTES) | 0)
    const green = colors[red + 1]
    inkRuns[at] = (colors[red] & 0xf8) | (green >> 5)
    inkRuns[at + 1] = ((green << 3) & 0xe0) | (colors[red + 2] >> 3)
  }
}

function forget(): void {
  slots.fillAt(0, StampKey.End, 0)
  ready = [inkRuns]
  freeBytes = BUDGET_BYTES
  clockHz = clockFor(MAX_STAMP_BYTES)
}

function prepare(
  key: number,
  from: Bitmap,
  left: number,
  top: number,
  width: number,
  height: number,
): number {
  const slot = ready.length
  const pixelBytes = BYTES_PER_PIXEL * scale
  const lineBytes = width * pixelBytes
  const bytes = height * scale * lineBytes
  const fits = slot < SLOT_COUNT && bytes <= freeBytes && bytes <= MAX_STAMP_BYTES
  if (slots[key] || !fits || key >= StampKey.End) return slots[key]
  // The window wraps, so a stamp that is too short to send is repeated.
  const pixels = Buffer.alloc(Math.max(bytes, SHORTEST_BYTES))
  const copyIn = pixels.blitAt
  for (let y = top, at = 0; y < top + height; y++) {
    const line = at
    for (let x = left, right = left + width; x < right; x++, at += pixelBytes)
      copyIn(at, inkRuns, RUN_BYTES * from.get(x, y), pixelBytes)
    for (let copy = 1; copy < scale; copy++, at += lineBytes) copyIn(at, pixels, line, lineBytes)
  }
  // A game prepares many in a row, which takes longer than a tap.
  pollButtons()
  for (let at = bytes; at < SHORTEST_BYTES; at += bytes) copyIn(at, pixels, 0, bytes)
  freeBytes -= bytes
  clockHz = Math.min(clockHz, clockFor(bytes))
  ready[slot] = pixels
  spansX[slot] = width * scale - 1
  spansY[slot] = height * scale - 1
  slots[key] = slot
  return slot
}

/** @hot */
async function show(entries: number[], count: number): Promise<void> {
  noteGarbage(GARBAGE_PER_FRAME_BYTES)
  selectPanelAt(clockHz)
  for (let index = 0; index < count; index++) {
    const entry = entries[index]
    const slot = entry >> 16
    const pixels = ready[slot]
    // A change of palette forgets stamps, and is followed by a repaint.
    if (!pixels) return
    const left = originX + scale * (entry & 0xff)
    const top = originY + scale * ((entry >> 8) & 0xff)
    await openWindow(left, top, left + spansX[slot], top + spansY[slot])
    await spiXfer(pixels, null)
  }
}
