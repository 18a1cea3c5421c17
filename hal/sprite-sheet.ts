import type { Bitmap, Screen } from "./handheld"

/** Pictures in flash, behind an index of four bytes each: offset (two), width, height. */
export class SpriteSheet {
  /** Each picture's bitmap, once it has been drawn. */
  opened: Bitmap[] = []

  constructor(
    private readonly screen: Screen,
    private readonly data: Buffer,
    private readonly bitsPerPixel: 1 | 4,
  ) {}

  open(id: number): Bitmap {
    const data = this.data
    const entry = id << 2
    const offset = data[entry] | (data[entry + 1] << 8)
    const bitmap = this.screen.openBitmap(
      data[entry + 2],
      data[entry + 3],
      this.bitsPerPixel,
      data,
      offset,
    )
    this.opened[id] = bitmap
    return bitmap
  }
}
