import type { Bitmap, Screen } from "./handheld"

const ENTRY_SHIFT = 2
/** This bounds the memory, and keeps the list of bitmaps from needing a large block of the heap. */
const MAX_OPEN = 56

/** Pictures in flash, behind an index of four bytes each: offset (two), width, height. */
export class SpriteSheet {
  /** By id: the picture's place in `opened`, or 0. */
  private places!: Buffer
  private opened!: (Bitmap | undefined)[]

  constructor(
    private readonly screen: Screen,
    private readonly data: Buffer,
    private readonly bitsPerPixel: 1 | 4,
  ) {
    this.closePictures()
  }

  pictureAt(id: number): Bitmap {
    return this.opened[this.places[id]] || this.openPicture(id < 0 ? 0 : id)
  }

  closePictures(): void {
    // The first picture follows the index.
    this.places = Buffer.alloc((this.data[0] | (this.data[1] << 8)) >> ENTRY_SHIFT)
    this.opened = [undefined]
  }

  private openPicture(id: number): Bitmap {
    if (this.opened.length > MAX_OPEN) this.closePictures()
    const data = this.data
    const entry = id << ENTRY_SHIFT
    const offset = data[entry] | (data[entry + 1] << 8)
    const place = this.opened.length
    this.places[id] = place
    const bitmap = this.screen.openBitmap(
      data[entry + 2],
      data[entry + 3],
      this.bitsPerPixel,
      data,
      offset,
    )
    this.opened[place] = bitmap
    return bitmap
  }
}
