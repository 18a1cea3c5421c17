// The canvas, and a strip in which a part of it is enlarged for the panel. No pixel is touched by
// itself: each column is repeated, and then all of them are. A row of the strip thus holds one row
// of the canvas several times over, and the panel's window wraps it into that many lines.
//
//   AB  ->  AABBAABB  ->  AABB
//                         AABB
import type { Image } from "@devicescript/graphics/src/image"
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../handheld"
import { allocImage } from "./images"

const COLUMN_BYTES = SCREEN_HEIGHT_PX / 2
const CANVAS_BYTES = SCREEN_WIDTH_PX * COLUMN_BYTES
/** Ten whole columns at 3x. */
const STRIP_BYTES = 2880
/** `spiSendImage` must fit two rows into one of its pieces. */
const MAX_STRIP_WIDTH_PX = 256

/** The strip follows the canvas, so that the last column too can be read from any row on. */
let memory: Buffer
let scale = 1

/** Returns the canvas. */
export function openEnlarger(panelScale: number): Image {
  scale = panelScale
  memory = Buffer.alloc(CANVAS_BYTES + STRIP_BYTES)
  return allocImage(SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, 4, memory, 0)
}

/** How many of the canvas's columns fit the strip. */
export function stripColumns(height: number): number {
  const widthPx = Math.min(Math.idiv(STRIP_BYTES, columnBytesOf(height)), MAX_STRIP_WIDTH_PX)
  return Math.idiv(widthPx, scale * scale)
}

/** Takes a rectangle of the canvas whose `y` and `height` are even. Valid until the next call. */
export function enlarge(x: number, y: number, width: number, height: number): Image {
  const columnBytes = columnBytesOf(height)
  // Seen as 1-bit images, the same bytes can be copied between columns of different lengths.
  const source = allocImage(width, 8 * COLUMN_BYTES, 1, memory, x * COLUMN_BYTES + (y >> 1))
  const repeats = allocImage(width, 8 * scale * columnBytes, 1, memory, CANVAS_BYTES)
  // Each copy runs on past its rows, and the next one overwrites the excess.
  const draw = repeats.drawImage
  for (let copy = 0; copy < scale; copy++) draw(source, 0, 8 * copy * columnBytes)
  const lineBytes = width * scale * columnBytes
  for (let line = 1; line < scale; line++)
    memory.blitAt(CANVAS_BYTES + line * lineBytes, memory, CANVAS_BYTES, lineBytes)
  return allocImage(width * scale * scale, height, 4, memory, CANVAS_BYTES)
}

/** An Image pads its columns to whole words. */
function columnBytesOf(height: number): number {
  return ((height + 7) >> 3) << 2
}
