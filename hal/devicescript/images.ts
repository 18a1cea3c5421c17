// Not from the package's index, which brings 330 bytes of SPI driver into an unoptimised build.
import { Image } from "@devicescript/graphics/src/image"
import type { Bitmap } from "../handheld"

/** Held in a constant, since the VM would search for it by name on every call. */
export const allocImage: typeof Image.alloc = Image.alloc

export function openBitmap(
  width: number,
  height: number,
  bitsPerPixel: 1 | 4,
  data: Buffer,
  offset: number,
): Bitmap {
  return allocImage(width, height, bitsPerPixel, data, offset)
}
