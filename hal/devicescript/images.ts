// Not from the package's index, which brings 330 bytes of SPI driver into an unoptimised build.
import { Image } from "@devicescript/graphics/src/image"
import type { Bitmap } from "../handheld"

export function openBitmap(
  width: number,
  height: number,
  bitsPerPixel: 1 | 4,
  data: Buffer,
  offset: number,
): Bitmap {
  return Image.alloc(width, height, bitsPerPixel, data, offset)
}
