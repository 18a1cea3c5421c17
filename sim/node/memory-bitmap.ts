import type { Bitmap, BlitArguments } from "../../hal/handheld"

/** A bitmap with the memory layout and the clipping of DeviceScript's `Image`. */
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

  get(x: number, y: number): number {
    const bit = y * this.bitsPerPixel
    return (
      (this.bytes[x * this.columnBytes + (bit >> 3)] >> (bit & 7)) & ((1 << this.bitsPerPixel) - 1)
    )
  }

  set(x: number, y: number, ink: number): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return
    const bit = y * this.bitsPerPixel
    const at = x * this.columnBytes + (bit >> 3)
    const mask = ((1 << this.bitsPerPixel) - 1) << (bit & 7)
    this.bytes[at] = (this.bytes[at] & ~mask) | ((ink << (bit & 7)) & mask)
  }

  fillRect(left: number, top: number, width: number, height: number, ink: number): void {
    for (let x = left; x < left + width; x++) {
      for (let y = top; y < top + height; y++) this.set(x, y, ink)
    }
  }

  drawTransparentImage(source: MemoryBitmap, left: number, top: number, ink: number = 1): void {
    for (let x = 0; x < source.width; x++) {
      for (let y = 0; y < source.height; y++) {
        const pixel = source.get(x, y)
        if (pixel && source.bitsPerPixel === 1) this.set(left + x, top + y, ink)
        else if (pixel && y % 8 < 2) this.set(left + x, top + y, pixel)
      }
    }
  }

  /** Steps through the source in 16.16 fixed point, rounding as the VM does. */
  blit(
    ...[
      left,
      top,
      width,
      height,
      source,
      sourceX,
      sourceY,
      sourceWidth,
      sourceHeight,
      skipsZero,
    ]: BlitArguments
  ): boolean {
    const stepX = Math.floor((sourceWidth << 16) / width)
    const stepY = Math.floor((sourceHeight << 16) / height)
    for (let x = 0; x < width && left + x < this.width; x++) {
      const fromX = sourceX + ((x * stepX) >> 16)
      for (let y = 0; y < height && top + y < this.height && fromX < source.width; y++) {
        const fromY = sourceY + ((y * stepY) >> 16)
        if (fromY >= source.height) break
        const ink = source.get(fromX, fromY)
        if (ink || !skipsZero) this.set(left + x, top + y, ink)
      }
    }
    return false
  }
}
