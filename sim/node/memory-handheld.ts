// The Node port: everything in memory, on a clock that moves only when the game waits.
import { Buttons } from "../../hal/buttons"
import {
  type Bitmap,
  type Clock,
  Damage,
  type Handheld,
  MAX_VALUE_BYTES,
  type Screen,
  SCREEN_HEIGHT_PX,
  SCREEN_WIDTH_PX,
  type Speaker,
  type Storage,
} from "../../hal/handheld"
import type { Frame } from "../picture"
import { MemoryBitmap } from "./memory-bitmap"

export class MemoryScreen implements Screen {
  readonly canvas: MemoryBitmap = new MemoryBitmap(SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, 4)
  /** Like a panel, this receives only the damaged rectangles. */
  private readonly glass: MemoryBitmap = new MemoryBitmap(SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, 4)
  private palette: Uint8Array = new Uint8Array(3 * 16)

  openBitmap(
    width: number,
    height: number,
    bitsPerPixel: 1 | 4,
    data: Buffer,
    offset: number,
  ): Bitmap {
    return new MemoryBitmap(width, height, bitsPerPixel, data, offset)
  }

  setPalette(palette: Buffer): void {
    this.palette = palette
  }

  async show(damage: Buffer, end: number): Promise<void> {
    for (let at = 0; at < end; at += Damage.Bytes) {
      const [left, top, width, height] = damage.subarray(at)
      for (let x = left; x < left + width; x++) {
        for (let y = top; y < top + height; y++) this.glass.set(x, y, this.canvas.get(x, y))
      }
    }
  }

  /** What the player sees. */
  frame(): Frame {
    return { inks: this.glass.bytes.slice(), palette: this.palette }
  }
}

/** Saves, which outlast a `TestConsole`. */
export class MemoryStorage implements Storage {
  constructor(readonly values: Map<string, Buffer> = new Map()) {}

  async read(key: string): Promise<Buffer | undefined> {
    return this.values.get(key) ?? Buffer.alloc(0)
  }

  async write(key: string, value: Buffer): Promise<boolean> {
    if (key.length > 13 || value.length > MAX_VALUE_BYTES)
      throw new RangeError(`a console could not store "${key}"`)
    this.values.set(key, Buffer.from(value))
    return true
  }
}

class MemorySpeaker implements Speaker {
  readonly playedHz: number[] = []

  async tone(hz: number): Promise<void> {
    this.playedHz.push(hz)
  }
}

class FakeClock implements Clock {
  timeMs = 1
  /** No wait goes past this. */
  limitMs = Infinity

  constructor(private readonly buttons: Buttons) {}

  nowMs(): number {
    return this.timeMs
  }

  async waitUntil(dueMs: number): Promise<number> {
    if (!this.buttons.queue) this.timeMs = Math.max(this.timeMs, Math.min(dueMs, this.limitMs))
    return this.timeMs
  }
}

/** A console's hardware, in memory, for a `Stage` with no console round it. */
export class MemoryHandheld implements Handheld {
  readonly screen: MemoryScreen = new MemoryScreen()
  readonly buttons: Buttons = new Buttons()
  readonly speaker: MemorySpeaker = new MemorySpeaker()
  readonly clock: FakeClock = new FakeClock(this.buttons)

  constructor(readonly storage: Storage = new MemoryStorage()) {}
}
