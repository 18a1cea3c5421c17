import type { Bitmap, BlitArguments } from "../../hal/handheld"

/**
 * Fills the left `width` pixels of some rows from the same place in `from`. With a `scale` of 2 or 4
 * it enlarges that place's bottom right corner, and `from` may be `to` itself.
 */
export function copyBand(
  to: Bitmap,
  from: Bitmap,
  top: number,
  width: number,
  height: number,
  scale: number,
): void {
  const across = width / scale
  const down = height / scale
  // prettier-ignore
  const blit: BlitArguments = [0, top, width, height, from, width - across, top + height - down, across, down, false, false]
  to.blit(...blit)
}
