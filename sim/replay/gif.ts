import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import { requirePackage } from "../../tools/folders"
import { type Frame, inkAt } from "../picture"

interface Encoder {
  writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void
  finish(): void
  bytes(): Uint8Array
}

// gifenc has no types, and no entry point that Node can import by name.
const { GIFEncoder }: { GIFEncoder(): Encoder } = requirePackage("gifenc")

const SCALE = 5
const UNCHANGED = 16
const KEEP_PREVIOUS = 1
/** GIF counts hundredths of a second, and browsers slow down any frame shorter than two. */
const MIN_FRAME_MS = 20
const FINAL_HOLD_MS = 1500

/** An enlarged animation that keeps the game's pace. */
export class GifWriter {
  private readonly encoder: Encoder = GIFEncoder()
  private pending: Frame | undefined
  private written: Frame | undefined
  private pendingSinceMs = 0

  /** `frame` appeared `atMs` into the game. Frames that come too fast replace one another. */
  add(frame: Frame, atMs: number): void {
    const roundedMs = 10 * Math.round(atMs / 10)
    if (!this.pending || roundedMs - this.pendingSinceMs >= MIN_FRAME_MS) {
      if (this.pending) this.write(this.pending, roundedMs - this.pendingSinceMs)
      this.pendingSinceMs = roundedMs
    }
    this.pending = frame
  }

  finish(): Uint8Array {
    if (this.pending) this.write(this.pending, FINAL_HOLD_MS)
    this.encoder.finish()
    return this.encoder.bytes()
  }

  private write(frame: Frame, delayMs: number): void {
    const { written } = this
    const widthPx = SCALE * SCREEN_WIDTH_PX
    const indexes = new Uint8Array(widthPx * SCALE * SCREEN_HEIGHT_PX).fill(UNCHANGED)
    for (let y = 0; y < SCREEN_HEIGHT_PX; y++) {
      for (let x = 0; x < SCREEN_WIDTH_PX; x++) {
        const ink = inkAt(frame, x, y)
        if (written && inkAt(written, x, y) === ink) continue
        for (let row = SCALE * y; row < SCALE * (y + 1); row++) {
          indexes.fill(ink, row * widthPx + SCALE * x, row * widthPx + SCALE * (x + 1))
        }
      }
    }
    const colors = Array.from({ length: 16 }, (_, ink) => [
      ...frame.palette.subarray(3 * ink, 3 * ink + 3),
    ])
    this.encoder.writeFrame(indexes, widthPx, SCALE * SCREEN_HEIGHT_PX, {
      palette: written ? undefined : [...colors, [0, 0, 0]],
      delay: delayMs,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS,
    })
    this.written = frame
  }
}
