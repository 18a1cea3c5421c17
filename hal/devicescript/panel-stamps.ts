// Stamps, kept enlarged and in the panel's own colour format, so that each is a single transfer.
import { type Bitmap, DOT_PX, INK_COUNT, type StampPort } from "../handheld"
import { spiXfer } from "./natives"
import { openWindow } from "./panel-commands"
import { selectPanel } from "./spi-bus"

const GARBAGE_PER_FRAME_BYTES = 900
const BYTES_PER_PIXEL = 2
const MAX_STAMP_KEYS = 256

let scale = 1
let originX = 0
let originY = 0
/** By key: from the first pixel of a side to its last. */
const spans = Buffer.alloc(MAX_STAMP_KEYS)
const ready: (Buffer | undefined)[] = []

export function openStamps(panelScale: number, left: number, top: number): StampPort {
  scale = panelScale
  originX = left
  originY = top
  spans.fillAt(0, INK_COUNT, scale * DOT_PX - 1)
  return { ready: ready, prepare: prepare, show: show }
}

/** Makes the dots. The sprites are made again as they are needed. */
export function setStampPalette(colors: Buffer): void {
  // Never shorten it: the VM leaves the old entries behind, and a later store would revive them.
  for (let key = INK_COUNT; key < ready.length; key++) ready[key] = undefined
  for (let ink = 0; ink < INK_COUNT; ink++) {
    const pixels = Buffer.alloc(BYTES_PER_PIXEL * DOT_PX * scale * DOT_PX * scale)
    const green = colors[3 * ink + 1]
    pixels[0] = (colors[3 * ink] & 0xf8) | (green >> 5)
    pixels[1] = ((green << 3) & 0xe0) | (colors[3 * ink + 2] >> 3)
    for (let filled = BYTES_PER_PIXEL; filled < pixels.length; filled *= 2)
      pixels.blitAt(filled, pixels, 0, filled)
    ready[ink] = pixels
  }
}

function prepare(key: number, sprite: Bitmap): void {
  const size = sprite.width
  const pixelBytes = BYTES_PER_PIXEL * scale
  const lineBytes = size * pixelBytes
  const pixels = Buffer.alloc(size * scale * lineBytes)
  for (let y = 0; y < size; y++) {
    const line = y * scale * lineBytes
    for (let x = 0; x < size; x++)
      pixels.blitAt(line + x * pixelBytes, ready[sprite.get(x, y)] as Buffer, 0, pixelBytes)
    for (let copy = 1; copy < scale; copy++)
      pixels.blitAt(line + copy * lineBytes, pixels, line, lineBytes)
  }
  ready[key] = pixels
  spans[key] = size * scale - 1
}

async function show(entries: number[], count: number): Promise<void> {
  selectPanel(GARBAGE_PER_FRAME_BYTES)
  for (let index = 0; index < count; index++) {
    const entry = entries[index]
    const left = originX + scale * (entry & 0xff)
    const top = originY + scale * ((entry >> 8) & 0xff)
    const span = spans[entry >> 16]
    await openWindow(left, top, left + span, top + span)
    await spiXfer(ready[entry >> 16] as Buffer, null)
  }
}
