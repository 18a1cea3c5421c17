// Finds what a full repaint changed. The VM compares whole bitmaps quickly and single words slowly.
// So it compares strips of a few columns, and looks at words only where it cannot guess the rows.
import {
  type Bitmap,
  type Copy,
  type Copyable,
  Damage,
  type Screen,
  SCREEN_HEIGHT_PX,
  SCREEN_WIDTH_PX,
} from "./handheld"

const STRIP_PX = 4
const STRIP_COUNT = SCREEN_WIDTH_PX / STRIP_PX
const COLUMN_BYTES = SCREEN_HEIGHT_PX / 2
const STRIP_BYTES = STRIP_PX * COLUMN_BYTES
/** The rows in one word of a column. A mask of bands has a bit for each, the top one lowest. */
const BAND_PX = 8
const WORD_BYTES = 4
/** Sending this many unchanged columns of a band is quicker than opening another window. */
const BRIDGED_PX = 24
/** Past this many, the whole screen is quicker. */
const MAX_RECTANGLE_BYTES = 16 * Damage.Bytes

/** Keeps a copy of what is on the glass, in pieces, so that it needs no large block of the heap. */
export class Differences {
  private readonly pixels: Buffer
  /** Each is a view of the canvas. */
  private readonly strips: Bitmap[] = []
  private readonly shown: Bitmap[] = []
  /** By strip, plus one: the band or two neighbouring bands that last changed in or beside it. */
  private readonly guesses: Buffer = Buffer.alloc(STRIP_COUNT + 2)
  /** Two strips to try a guess in. */
  private readonly now: Bitmap
  private readonly before: Bitmap
  private readonly copyToNow: Copy
  private readonly copyToBefore: Copy
  private readonly rectangles: Buffer = Buffer.alloc(MAX_RECTANGLE_BYTES)
  private usedBytes = 0

  /** The canvas must be on the glass, or on its way there. */
  constructor(private readonly screen: Screen) {
    this.pixels = screen.canvas.buffer
    for (let index = 0; index < STRIP_COUNT; index++) {
      const offset = index * STRIP_BYTES
      this.strips[index] = screen.openBitmap(STRIP_PX, SCREEN_HEIGHT_PX, 4, this.pixels, offset)
      this.shown[index] = this.strips[index].clone()
    }
    this.now = this.strips[0].clone()
    this.before = this.strips[0].clone()
    this.copyToNow = copierTo(this.now.buffer)
    this.copyToBefore = copierTo(this.before.buffer)
  }

  /** Sends all that differs from the last call. */
  async send(): Promise<void> {
    this.usedBytes = 0
    this.listChanges()
    if (this.usedBytes > MAX_RECTANGLE_BYTES) await this.screen.show(hex`00 00 50 40`, Damage.Bytes)
    else if (this.usedBytes) await this.screen.show(this.rectangles, this.usedBytes)
  }

  /** @hot */
  private listChanges(): void {
    const strips = this.strips
    const shown = this.shown
    let left = 0
    let right = 0
    let bands = 0
    for (let index = 0; index < STRIP_COUNT; index++) {
      if (strips[index].equals(shown[index])) continue
      const changed = this.takeStrip(index)
      const x = index * STRIP_PX
      if (!(changed & (bands | (bands << 1) | (bands >> 1))) || x - right > BRIDGED_PX) {
        if (bands) this.listBands(left, right - left, bands)
        left = x
        bands = 0
      }
      bands |= changed
      right = x + STRIP_PX
    }
    if (bands) this.listBands(left, right - left, bands)
  }

  /** Brings a strip's copy up to date, and returns bands that hold all that had changed. */
  private takeStrip(index: number): number {
    const guesses = this.guesses
    const copy = this.shown[index].buffer
    const offset = index * STRIP_BYTES
    let bands = guesses[index + 1]
    if (!bands || !this.differOnlyIn(bands, offset, copy)) {
      this.copyToNow(0, this.pixels, offset, STRIP_BYTES)
      bands = bandsThatDiffer(this.now.buffer, copy)
      // With more than two, a guess that held would go on sending too much.
      if (bands > 3 * (bands & -bands)) guesses[index + 1] = 0
      else guesses[index] = guesses[index + 1] = guesses[index + 2] = bands
    }
    copierTo(copy)(0, this.pixels, offset, STRIP_BYTES)
    return bands
  }

  /** Blanks one band, or two neighbours, in both, and sees whether they are then the same. */
  private differOnlyIn(bands: number, offset: number, copy: Buffer): boolean {
    const top = topOf(bands)
    const height = bands & (bands - 1) ? 2 * BAND_PX : BAND_PX
    this.copyToNow(0, this.pixels, offset, STRIP_BYTES)
    this.copyToBefore(0, copy, 0, STRIP_BYTES)
    this.now.fillRect(0, top, STRIP_PX, height, 0)
    this.before.fillRect(0, top, STRIP_PX, height, 0)
    return this.now.equals(this.before)
  }

  private listBands(x: number, width: number, bands: number): void {
    if (width <= BRIDGED_PX) bands |= (bands << 1) & (bands >> 1)
    const list = this.rectangles
    while (bands) {
      // Adding the lowest bit carries through the run that starts there, into the band below it.
      const carried = bands + (bands & -bands)
      const top = topOf(bands)
      bands &= carried
      const at = this.usedBytes
      this.usedBytes += Damage.Bytes
      if (at >= MAX_RECTANGLE_BYTES) return
      list[at] = x
      list[at + Damage.Y] = top
      list[at + Damage.Width] = width
      list[at + Damage.Height] = topOf(carried) - top
    }
  }
}

/** The first row of the highest band, of which there may be a ninth just under the screen. */
function topOf(bands: number): number {
  // The nine powers of two leave different remainders.
  return hex`00 00 08 40 10 20 00 38 18 30 28`[(bands & -bands) % 11]
}

/** DeviceScript binds a method as it is read. */
function copierTo(buffer: Buffer): Copy {
  return (buffer as Copyable).blitAt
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
