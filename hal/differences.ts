// Finds what a full repaint changed. The VM compares whole bitmaps quickly and single words slowly.
// So it compares strips of a few columns, and looks at words only where it cannot guess the rows.
import type { Display } from "./display"
import { type Bitmap, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "./handheld"

const STRIP_PX = 4
const STRIP_COUNT = SCREEN_WIDTH_PX / STRIP_PX
const COLUMN_BYTES = SCREEN_HEIGHT_PX / 2
/** The rows in one word of a column. A mask of bands has a bit for each, the top one lowest. */
const BAND_PX = 8
const WORD_BYTES = 4
/** Sending this many unchanged columns of a band is quicker than opening another window. */
const BRIDGED_PX = 16

/** Keeps a copy of what is on the glass, in pieces, so that it needs no large block of the heap. */
export class Differences {
  /** Each is a view of the canvas. */
  private readonly strips: Bitmap[] = []
  private readonly shown: Bitmap[] = []
  /** By strip, plus one: the band or two neighbouring bands that last changed in or beside it. */
  private readonly guesses: Buffer = Buffer.alloc(STRIP_COUNT + 2)

  /** The canvas must be on the glass, or on its way there. */
  constructor(private readonly display: Display) {
    const pixels = display.canvas.buffer
    for (let index = 0; index < STRIP_COUNT; index++) {
      const offset = index * STRIP_PX * COLUMN_BYTES
      this.strips[index] = display.screen.openBitmap(STRIP_PX, SCREEN_HEIGHT_PX, 4, pixels, offset)
      this.shown[index] = this.strips[index].clone()
    }
  }

  /** Marks as changed all that differs from the last call. */
  mark(): void {
    const strips = this.strips
    const shown = this.shown
    let left = 0
    let right = 0
    let bands = 0
    for (let index = 0; index < STRIP_COUNT; index++) {
      if (strips[index].equals(shown[index])) continue
      const changed = this.takeStrip(index)
      const x = index * STRIP_PX
      if (!(changed & bands) || x - right > (changed === bands ? BRIDGED_PX : 0)) {
        if (bands) this.markBands(left, right - left, bands)
        left = x
        bands = 0
      }
      bands |= changed
      right = x + STRIP_PX
    }
    if (bands) this.markBands(left, right - left, bands)
  }

  /** Brings a strip's copy up to date, and returns bands that hold all that had changed. */
  private takeStrip(index: number): number {
    const before = this.shown[index]
    const now = (this.shown[index] = this.strips[index].clone())
    const guesses = this.guesses
    const guess = guesses[index + 1]
    if (guess && differOnlyIn(guess, now.clone(), before.clone())) return guess
    const bands = bandsThatDiffer(now.buffer, before.buffer)
    // With more than two, a guess that held would go on sending too much.
    if (bands > 3 * (bands & -bands)) guesses[index + 1] = 0
    else guesses[index] = guesses[index + 1] = guesses[index + 2] = bands
    return bands
  }

  private markBands(x: number, width: number, bands: number): void {
    while (bands) {
      // Adding the lowest bit carries through the run that starts there.
      const run = bands & ~(bands + (bands & -bands))
      bands ^= run
      const top = topOf(run)
      this.display.beginPatch(x, top, width, topOf((run + (run & -run)) >> 1) + BAND_PX - top)
      this.display.endPatch()
    }
  }
}

/** The first row of the highest band on the screen. */
function topOf(bands: number): number {
  // The eight powers of two leave different remainders.
  return hex`00 00 08 00 10 20 00 38 18 30 28`[(bands & -bands) % 11]
}

/** Spoils both. */
function differOnlyIn(bands: number, now: Bitmap, before: Bitmap): boolean {
  const top = topOf(bands)
  const height = bands & (bands - 1) ? 2 * BAND_PX : BAND_PX
  now.fillRect(0, top, STRIP_PX, height, 0)
  before.fillRect(0, top, STRIP_PX, height, 0)
  return now.equals(before)
}

/** @hot */
function bandsThatDiffer(now: Buffer, before: Buffer): number {
  let bands = 0
  for (let at = 0; at < COLUMN_BYTES; at += WORD_BYTES) {
    if (
      wordAt(now, at) !== wordAt(before, at) ||
      wordAt(now, at + COLUMN_BYTES) !== wordAt(before, at + COLUMN_BYTES) ||
      wordAt(now, at + 2 * COLUMN_BYTES) !== wordAt(before, at + 2 * COLUMN_BYTES) ||
      wordAt(now, at + 3 * COLUMN_BYTES) !== wordAt(before, at + 3 * COLUMN_BYTES)
    )
      bands |= 1 << (at >> 2)
  }
  return bands
}

function wordAt(pixels: Buffer, offset: number): number {
  // eslint-disable-next-line @typescript-eslint/ban-ts-comment -- it is an error only on Node
  // @ts-ignore One operation of the VM's, where `readUInt32LE` is a call. MemoryBitmap's buffer has it too.
  return pixels.getAt(offset, "i32")
}
