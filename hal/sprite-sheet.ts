import type { Bitmap, Screen } from "./handheld"

const BITS_PER_PIXEL = 4
const ENTRY_SHIFT = 2
/** This bounds the memory, and keeps the list of bitmaps from needing a large block of the heap. */
const MAX_OPEN = 56
/** An id that is not in the sheet is a blank picture. */
const BLANK_WIDTH_PX = 2
/** No board has room for a stamp of more. */
const MAX_STAMP_PX = 150

enum Opacity {
  Unknown,
  SmallAndOpaque,
  Other,
}

/** Pictures in flash, behind an index of four bytes each: offset (two), width, height. */
export class SpriteSheet {
  /** By id: the picture's place in `opened`, or 0. */
  private places!: Buffer
  private opened!: (Bitmap | undefined)[]
  /** By id. */
  private opacities?: Buffer
  private data!: Buffer

  constructor(private readonly screen: Screen) {}

  /** One sheet that takes other data is quicker to read than a new one, since the optimiser knows it. */
  load(data: Buffer): void {
    this.data = data
    this.opacities = undefined
    this.closePictures()
  }

  /** @hot */
  pictureAt(id: number): Bitmap {
    return this.opened[this.places[id]] || this.openPicture(id | 0)
  }

  /**
   * Takes any number, and is true only of a whole one.
   * @devsWhenUsed
   */
  isSmallAndOpaque(id: number): boolean {
    const opacities = this.opacities || (this.opacities = Buffer.alloc(this.places.length))
    if (id !== (id & 0xffff) || id >= opacities.length) return false
    if (!opacities[id]) opacities[id] = opacityOf(this.pictureAt(id))
    return opacities[id] === Opacity.SmallAndOpaque
  }

  closePictures(): void {
    // The first picture follows the index.
    this.places = Buffer.alloc((this.data[0] | (this.data[1] << 8)) >> ENTRY_SHIFT)
    this.opened = [undefined]
  }

  private openPicture(id: number): Bitmap {
    if (this.places[id] === undefined)
      return this.screen.openBitmap(BLANK_WIDTH_PX, 1, 1, hex`0000`, 0)
    const place = this.opened.length
    if (place > MAX_OPEN) {
      this.closePictures()
      // The optimiser inlines no function that calls itself, so a frame's code stays short.
      return this.openPicture(id)
    }
    const data = this.data
    const entry = id << ENTRY_SHIFT
    const offset = data[entry] | (data[entry + 1] << 8)
    this.places[id] = place
    const bitmap = this.screen.openBitmap(
      data[entry + 2],
      data[entry + 3],
      BITS_PER_PIXEL,
      data,
      offset,
    )
    this.opened[place] = bitmap
    return bitmap
  }
}

function opacityOf(bitmap: Bitmap): Opacity {
  if (bitmap.width * bitmap.height > MAX_STAMP_PX) return Opacity.Other
  for (let x = 0; x < bitmap.width; x++)
    for (let y = 0; y < bitmap.height; y++) if (!bitmap.get(x, y)) return Opacity.Other
  return Opacity.SmallAndOpaque
}
