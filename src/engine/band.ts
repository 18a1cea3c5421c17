import type { Bitmap, BlitArguments } from "../../hal/handheld"

/**
 * Fills a rectangle from the same place in `from`. With a `scale` of 2 or 4 it enlarges that place's
 * bottom right corner, and `from` may be `to` itself.
 */
export function copyBand(
  to: Bitmap,
  from: Bitmap,
  left: number,
  top: number,
  width: number,
  height: number,
  scale: number,
): void {
  const across = width / scale
  const down = height / scale
  // prettier-ignore
  const blit: BlitArguments = [left, top, width, height, from, left + width - across, top + height - down, across, down, false, false]
  to.blit(...blit)
}
