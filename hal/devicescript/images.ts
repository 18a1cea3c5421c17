import { Image } from "@devicescript/graphics"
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
