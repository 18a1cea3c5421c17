// The screen on an SPI panel: each changed rectangle goes through the address window, enlarged.
// State lives in module variables, which the VM reads faster than fields.
import * as ds from "@devicescript/core"
import { Image } from "@devicescript/graphics"
import { BLIT_SPAN, Damage, type Screen, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../handheld"
import type { Board } from "./board"
import { pollButtons } from "./gpio-buttons"
import { openBitmap } from "./images"
import { spiSendImage } from "./natives"
import { openWindow, startPanel } from "./panel-commands"
import { openStamps, setStampPalette } from "./panel-stamps"
import { openPin } from "./pins"
import { selectPanel } from "./spi-bus"

const RGB565_BY_ROW = 0x10001
/** Rectangles are enlarged and sent in strips: this many columns at full height, or more if they are lower. */
const STRIP_COLUMNS = 8
const LOW_PX = 8
const LOW_STRIP_COLUMNS = (STRIP_COLUMNS * SCREEN_HEIGHT_PX) / LOW_PX
/** From this height on, it is quicker to copy a column than to enlarge it again. */
const TALL_PX = 20
/** With the drawing that comes before them, rectangles make far more garbage than stamps do. */
const GARBAGE_PER_FRAME_BYTES = 4000
const VIEW_SLOTS = 13

enum BlitArgument {
  Width = 2,
  SourceX = 5,
  SourceY = 6,
}

let scale = 1
let originX = 0
let originY = 0
let palette: Buffer
let strip: Buffer
let stretchedSpan = 0
let blitArguments: Parameters<Image["blit"]>
let backlightWhenDrawn: ds.IOPin | undefined
/** Images of different sizes over `strip`, kept so that a steady frame allocates none. */
const stripViews: Image[] = []

export async function openPanel(board: Board): Promise<Screen> {
  const panel = board.panel
  const canvas = Image.alloc(SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, 4)
  scale = panel.scale
  originX = panel.offsetX + ((panel.widthPx - scale * SCREEN_WIDTH_PX) >> 1)
  originY = panel.offsetY + ((panel.heightPx - scale * SCREEN_HEIGHT_PX) >> 1)
  strip = Buffer.alloc((scale * STRIP_COLUMNS * scale * SCREEN_HEIGHT_PX) >> 1)
  // Blit steps through its source in 16.16 fixed point, and a third rounds down, which shifts
  // every pixel. Stretching a huge span by a hair less than the scale rounds the step up instead.
  stretchedSpan = scale * BLIT_SPAN - 1
  blitArguments = [
    0,
    0,
    stretchedSpan,
    stretchedSpan,
    canvas,
    0,
    0,
    BLIT_SPAN,
    BLIT_SPAN,
    false,
    false,
  ]
  backlightWhenDrawn = openPin(panel.backlight, ds.GPIOMode.OutputLow)
  await startPanel(board, strip)
  const stamps = openStamps(scale, originX, originY)
  return {
    canvas: canvas,
    openBitmap: openBitmap,
    setPalette: setPalette,
    stamps: stamps,
    show: show,
  }
}

function setPalette(colors: Buffer): void {
  if (colors === palette) return
  palette = colors
  setStampPalette(colors)
}

async function show(damage: Buffer, end: number): Promise<void> {
  selectPanel(GARBAGE_PER_FRAME_BYTES)
  for (let at = 0; at < end; at += Damage.Bytes) {
    let x = damage[at]
    const y = damage[at + Damage.Y]
    const height = damage[at + Damage.Height]
    const right = x + damage[at + Damage.Width]
    const step =
      height <= LOW_PX
        ? LOW_STRIP_COLUMNS
        : (strip.length / (scale * bytesPerColumn(scale * (height + (height & 1))))) | 0
    for (; right - x > step; x += step) {
      await sendEnlarged(x, y, step, height)
      pollButtons(ds.millis())
    }
    await sendEnlarged(x, y, right - x, height)
  }
  if (backlightWhenDrawn) {
    backlightWhenDrawn.setMode(ds.GPIOMode.OutputHigh)
    backlightWhenDrawn = undefined
  }
}

async function sendEnlarged(x: number, y: number, width: number, height: number): Promise<void> {
  const widthPx = scale * width
  let heightPx = scale * height
  // spiSendImage takes only even heights. Take in a line from below, or else a whole row from above.
  if (heightPx & 1) {
    if (y + height < SCREEN_HEIGHT_PX) heightPx++
    else {
      y--
      heightPx += scale
    }
  }
  const view = viewOfStrip(widthPx, heightPx)
  blitArguments[BlitArgument.SourceX] = x
  blitArguments[BlitArgument.SourceY] = y
  if (height < TALL_PX || scale === 1) view.blit(...blitArguments)
  else enlargeByColumns(width, heightPx)
  const left = originX + scale * x
  const top = originY + scale * y
  await openWindow(left, top, left + widthPx - 1, top + heightPx - 1)
  await spiSendImage(view, palette, RGB565_BY_ROW)
}

/** Stretches only the height, then spreads the columns out, last first, so that none is overwritten. */
function enlargeByColumns(width: number, heightPx: number): void {
  blitArguments[BlitArgument.Width] = BLIT_SPAN
  viewOfStrip(width, heightPx).blit(...blitArguments)
  blitArguments[BlitArgument.Width] = stretchedSpan
  const columnBytes = bytesPerColumn(heightPx)
  for (let from = (width - 1) * columnBytes; from >= 0; from -= columnBytes) {
    const to = scale * from
    strip.blitAt(to + columnBytes, strip, from, columnBytes)
    if (scale > 2) strip.blitAt(to + 2 * columnBytes, strip, from, columnBytes)
    if (from) strip.blitAt(to, strip, from, columnBytes)
  }
}

/** An Image pads its columns to whole words. */
function bytesPerColumn(heightPx: number): number {
  return ((heightPx + 7) >> 3) << 2
}

function viewOfStrip(widthPx: number, heightPx: number): Image {
  const slot = (widthPx + 5 * heightPx) % VIEW_SLOTS
  const view = stripViews[slot]
  if (view && view.width === widthPx && view.height === heightPx) return view
  return (stripViews[slot] = Image.alloc(widthPx, heightPx, 4, strip))
}
