// Finds what a full repaint changed. The VM compares whole bitmaps quickly and single words slowly,
// so narrow strips are compared first, and only in one that differs are the bands looked at.
import type { Display } from "./display"
import { type Bitmap, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "./handheld"

const STRIP_PX = 2
const COLUMN_BYTES = SCREEN_HEIGHT_PX / 2
const STRIP_BYTES = STRIP_PX * COLUMN_BYTES
/** One word of a column. A mask of bands has a bit for each, the top one lowest. */
const BAND_PX = 8
const WORD_BYTES = 4
/** A panel's window takes as long as this many columns of one band. */
const WINDOW_COST = 16

/** Keeps a copy of what is on the glass, in pieces, so that it needs no large block of the heap. */
export class Differences {
  /** Each is a view of the canvas. */
  private readonly strips: Bitmap[] = []
  private readonly shown: Bitmap[] = []

  /** The canvas must be on the glass, or on its way there. */
  constructor(private readonly display: Display) {
    const pixels = display.canvas.buffer
    for (let index = 0; index < SCREEN_WIDTH_PX / STRIP_PX; index++) {
      const offset = index * STRIP_BYTES
      this.strips[index] = display.screen.openBitmap(STRIP_PX, SCREEN_HEIGHT_PX, 4, pixels, offset)
      this.shown[index] = this.strips[index].clone()
    }
  }

  /** Marks as changed all that differs from the last call. Neighbours share a window where that is quicker. */
  mark(): void {
    const strips = this.strips
    const shown = this.shown
    let left = 0
    let right = 0
    let bands = 0
    for (let index = 0; index < SCREEN_WIDTH_PX / STRIP_PX; index++) {
      if (strips[index].equals(shown[index])) continue
      const copy = strips[index].clone()
      const changed = bandsThatDiffer(copy.buffer, shown[index].buffer)
      shown[index] = copy
      const x = index * STRIP_PX
      if (!bands) left = x
      else if (changed !== bands || x !== right) {
        const apart = costOf(bands, right - left) + costOf(changed, STRIP_PX)
        if (costOf(bands | changed, x + STRIP_PX - left) > apart) {
          this.markBands(left, right - left, bands)
          left = x
          bands = 0
        }
      }
      bands |= changed
      right = x + STRIP_PX
    }
    this.markBands(left, right - left, bands)
  }

  private markBands(x: number, width: number, bands: number): void {
    for (let band = 0; bands >> band; band++) {
      if (!(bands & (1 << band))) continue
      const top = band
      // A gap of one band in a narrow rectangle is quicker to send than to leave out.
      while ((bands >> (band + 1)) & (width < WINDOW_COST ? 3 : 1)) band++
      this.display.beginPatch(x, top * BAND_PX, width, (band + 1 - top) * BAND_PX)
      this.display.endPatch()
    }
  }
}

/** @hot */
function bandsThatDiffer(now: Buffer, before: Buffer): number {
  let bands = 0
  for (let at = 0, bit = 1; at < COLUMN_BYTES; at += WORD_BYTES, bit <<= 1) {
    if (
      now.readUInt32LE(at) !== before.readUInt32LE(at) ||
      now.readUInt32LE(at + COLUMN_BYTES) !== before.readUInt32LE(at + COLUMN_BYTES)
    )
      bands |= bit
  }
  return bands
}

/** @hot */
function costOf(bands: number, width: number): number {
  return width * bitCount(bands) + WINDOW_COST * bitCount(bands & ~(bands << 1))
}

function bitCount(byte: number): number {
  const counts = hex`00 01 01 02 01 02 02 03 01 02 02 03 02 03 03 04`
  return counts[byte & 15] + counts[byte >> 4]
}
