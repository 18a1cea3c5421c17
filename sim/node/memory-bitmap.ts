import type { Bitmap, BlitArguments } from "../../hal/handheld"

/** A bitmap with the memory layout, the clipping and the integers of DeviceScript's `Image`. */
export class MemoryBitmap implements Bitmap {
  readonly bytes: Uint8Array
  private readonly columnBytes: number

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly bitsPerPixel: 1 | 4,
    data?: Uint8Array,
    offset: number = 0,
  ) {
    this.columnBytes = bitsPerPixel * Math.ceil(height / 8)
    const size = width * this.columnBytes
    this.bytes = data?.subarray(offset, offset + size) ?? new Uint8Array(size)
    if (this.bytes.length !== size)
      throw new RangeError(`${width}x${height} pixels do not fit at offset ${offset}`)
  }

  /** With as much of the VM's `getAt` as hal/differences.ts needs. */
  get buffer(): Buffer {
    const view = Buffer.from(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length)
    return Object.assign(view, { getAt: (offset: number): number => view.readInt32LE(offset) })
  }

  get(x: number, y: number): number {
    x = intOf(x)
    y = intOf(y)
    if (!this.holds(x, y)) return 0
    const bit = y * this.bitsPerPixel
    return (
      (this.bytes[x * this.columnBytes + (bit >> 3)] >> (bit & 7)) & ((1 << this.bitsPerPixel) - 1)
    )
  }

  set(x: number, y: number, ink: number): void {
    if (!this.holds(x, y)) return
    const bit = y * this.bitsPerPixel
    const at = x * this.columnBytes + (bit >> 3)
    const mask = ((1 << this.bitsPerPixel) - 1) << (bit & 7)
    this.bytes[at] = (this.bytes[at] & ~mask) | ((ink << (bit & 7)) & mask)
  }

  fillRect(...numbers: Parameters<Bitmap["fillRect"]>): void {
    const [left, top, width, height, ink] = numbers.map(intOf)
    if (width === 0 || height === 0) return
    // The far edges overflow as the VM's do.
    const lastX = Math.min((left + width - 1) | 0, this.width - 1)
    const lastY = Math.min((top + height - 1) | 0, this.height - 1)
    for (let x = Math.max(left, 0); x <= lastX; x++) {
      for (let y = Math.max(top, 0); y <= lastY; y++) this.set(x, y, ink)
    }
  }

  drawTransparentImage(source: MemoryBitmap, atX: number, atY: number, color: number = 1): void {
    const [left, top, ink] = [intOf(atX), intOf(atY), intOf(color)]
    for (let x = left; x < left + source.width; x++) {
      for (let y = top; y < top + source.height; y++) {
        const pixel = source.get(x - left, y - top)
        if (pixel && source.bitsPerPixel === 1) {
          this.set(x, y, ink)
          // The VM does not mask the ink, so its next four bits spill into the pixel that shares its byte.
          if (ink >> 4 && y % 2 === 0) this.set(x, y + 1, this.get(x, y + 1) | (ink >> 4))
        } else if (pixel && (y - top) % 8 < 2) this.set(x, y, pixel)
      }
    }
  }

  /** Steps through the source in 16.16 fixed point, rounding as the VM does. */
  blit(...args: BlitArguments): boolean {
    const [source, skipsZero] = [args[4], args[9]]
    const [left, top, width, height, , sourceX, sourceY, sourceWidth, sourceHeight] = args.map(
      (argument) => (typeof argument === "number" ? intOf(argument) : 0),
    )
    const stepX = Math.floor((sourceWidth << 16) / width)
    const stepY = Math.floor((sourceHeight << 16) / height)
    for (let x = Math.max(-left, 0); x < width && left + x < this.width; x++) {
      const fromX = sourceX + ((x * stepX) >> 16)
      if (fromX >= source.width) break
      for (let y = Math.max(-top, 0); y < height && top + y < this.height; y++) {
        const fromY = sourceY + ((y * stepY) >> 16)
        if (fromY >= source.height) break
        const ink = source.get(fromX, fromY)
        if (ink || !skipsZero) this.set(left + x, top + y, ink)
      }
    }
    return false
  }

  /** Bresenham's, from the lower end of the longer axis, with a tie staying on the earlier line. */
  drawLine(x1: number, y1: number, x2: number, y2: number, ink: number): void {
    if (!this.holds(x1, y1) || !this.holds(x2, y2))
      throw new RangeError("a line's ends must be on the bitmap; Display.drawLine takes any")
    const isSteep = Math.abs(y2 - y1) >= Math.abs(x2 - x1)
    if (isSteep ? y2 < y1 : x2 < x1) return this.drawLine(x2, y2, x1, y1, ink)
    const [run, rise] = isSteep ? [y2 - y1, x2 - x1] : [x2 - x1, y2 - y1]
    for (let along = 0; along <= run; along++) {
      const across = Math.sign(rise) * Math.ceil((Math.abs(rise) * along) / (run || 1) - 0.5)
      this.set(x1 + (isSteep ? across : along), y1 + (isSteep ? along : across), ink)
    }
  }

  clone(): MemoryBitmap {
    return new MemoryBitmap(this.width, this.height, this.bitsPerPixel, Uint8Array.from(this.bytes))
  }

  equals(other: MemoryBitmap): boolean {
    const isSameSize = this.width === other.width && this.height === other.height
    return isSameSize && Buffer.compare(this.bytes, other.bytes) === 0
  }

  flipX(): void {
    this.rearrange((old, x, y) => old.get(this.width - 1 - x, y))
  }

  flipY(): void {
    this.rearrange((old, x, y) => old.get(x, this.height - 1 - y))
  }

  private rearrange(inkAt: (old: MemoryBitmap, x: number, y: number) => number): void {
    const old = this.clone()
    for (let x = 0; x < this.width; x++)
      for (let y = 0; y < this.height; y++) this.set(x, y, inkAt(old, x, y))
  }

  private holds(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height
  }
}

/** As the VM reads a built-in's argument. */
function intOf(value: number): number {
  return Math.abs(value) === Infinity ? 1 : value | 0
}
