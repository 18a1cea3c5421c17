// Finds text in a picture, so that a test can use a console as a player does: by reading it.
import { Display } from "../../hal/display"
import { MemoryScreen } from "../../sim/node/memory-handheld"
import { FONT } from "../../src/generated/font"

const CAPITAL_HEIGHT_PX = 5

/** Each place at which `text` starts, in any ink. */
export function placesOf({ widthPx, heightPx, rgb }, text) {
  const display = new Display(new MemoryScreen(), FONT, Buffer.alloc(0))
  const textWidthPx = display.text(text, 0, 0, 1) - 1
  const points = Array.from({ length: textWidthPx * CAPITAL_HEIGHT_PX }, (_, index) => {
    const [x, y] = [index % textWidthPx, Math.floor(index / textWidthPx)]
    return { offset: y * widthPx + x, isInk: display.canvas.get(x, y) === 1 }
  })
  const firstInk = points.find(({ isInk }) => isInk).offset
  function startsAt(at) {
    for (const { offset, isInk } of points)
      if ((rgb[at + offset] === rgb[at + firstInk]) !== isInk) return false
    return true
  }
  const places = []
  for (let y = 0; y <= heightPx - CAPITAL_HEIGHT_PX; y++)
    for (let x = 0; x <= widthPx - textWidthPx; x++)
      if (startsAt(y * widthPx + x)) places.push({ x, y })
  return places
}

/** For the message of a failure. */
export function sketchOf({ widthPx, heightPx, rgb }) {
  const isBright = (x, y) => ((rgb[y * widthPx + x] >> 8) & 0xff) > 0x70
  return Array.from({ length: heightPx / 2 }, (_, row) =>
    Array.from(
      { length: widthPx },
      (_, x) => " ▀▄█"[isBright(x, 2 * row) + 2 * isBright(x, 2 * row + 1)],
    ).join(""),
  ).join("\n")
}
