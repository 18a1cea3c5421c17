// The canvas, and a strip in which a part of it is enlarged for the panel.
import { Image } from "@devicescript/graphics/src/image"
import { BLIT_SPAN, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../handheld"

const COLUMN_BYTES = SCREEN_HEIGHT_PX / 2
const CANVAS_BYTES = SCREEN_WIDTH_PX * COLUMN_BYTES
/** Ten whole columns at 3x. */
const STRIP_BYTES = 2880
/** With this many pixels to make of each column, a call for the column beats `blit`'s slow loop. */
const TALL_COLUMN_PX = 110

enum BlitArgument {
  SourceX = 5,
  SourceY = 6,
}

/** The strip follows the canvas, so that an image as wide as the canvas can start at any column. */
let memory: Buffer
let scale = 1
let blitArguments: Parameters<Image["blit"]>

/** Returns the canvas. */
export function openEnlarger(panelScale: number): Image {
  scale = panelScale
  memory = Buffer.alloc(CANVAS_BYTES + STRIP_BYTES)
  const canvas = canvasFrom(0)
  // The VM steps through a source in 16.16 fixed point, and a third rounds down, which shifts
  // every pixel. Stretching a long span by a hair less than the scale rounds the step up instead.
  const span = scale * BLIT_SPAN - 1
  blitArguments = [0, 0, span, span, canvas, 0, 0, BLIT_SPAN, BLIT_SPAN, false, false]
  return canvas
}

/** How many of the canvas's columns fit the strip. An Image pads its columns to whole words. */
export function stripColumns(heightPx: number): number {
  return Math.idiv(STRIP_BYTES, scale * (((heightPx + 7) >> 3) << 2))
}

/** Valid until the next call. `x` and `y` are on the canvas, and the size is on the panel. */
export function enlarge(x: number, y: number, widthPx: number, heightPx: number): Image {
  const strip = Image.alloc(widthPx, heightPx, 4, memory, CANVAS_BYTES)
  if (scale * heightPx < TALL_COLUMN_PX) {
    blitArguments[BlitArgument.SourceX] = x
    blitArguments[BlitArgument.SourceY] = y
    strip.blit(...blitArguments)
    return strip
  }
  // Despite its name, it stretches a column. It takes the source's width for the column's length,
  // and refuses a column that the strip is too narrow to have.
  const stretchColumn = strip.blitRow
  const source = canvasFrom(x)
  const top = -scale * y
  const span = scale * SCREEN_WIDTH_PX - 1
  for (let to = 0, from = 0; to < widthPx; to += scale, from += 1) {
    stretchColumn(source, to, top, from, span)
    if (scale > 1) stretchColumn(source, to + 1, top, from, span)
    if (scale > 2) stretchColumn(source, to + 2, top, from, span)
  }
  return strip
}

function canvasFrom(x: number): Image {
  return Image.alloc(SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, 4, memory, x * COLUMN_BYTES)
}
