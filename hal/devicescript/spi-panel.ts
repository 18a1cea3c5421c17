// The screen on an ST7735 or ST7789: each changed rectangle goes through the address window,
// enlarged. State lives in module variables, which the VM reads faster than fields.
import * as ds from "@devicescript/core"
import { Image } from "@devicescript/graphics"
import { Damage, MIXED_INKS, type Screen, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../handheld"
import type { Board } from "./board"
import { pollButtons } from "./gpio-buttons"
import { openBitmap } from "./images"
import type { Natives } from "./natives"
import { openPin } from "./pins"
import { pause, selectPanel } from "./spi-bus"

const SET_COLUMNS = hex`2a`
const SET_ROWS = hex`2b`
const WRITE_PIXELS = hex`2c`
const SET_MADCTL = 0x36
const DISPLAY_ON = 0x29
const WAKE_AFTER_RESET_MS = 122
const RGB565_BY_ROW = 0x10001

/** A rectangle of one ink and up to this many pixels is sent from a ready-made buffer. */
const SOLID_AREA_PX = 4
/** Other rectangles are enlarged this many rows at a time. */
const BAND_ROWS = 8
const VIEW_SLOTS = 17

// Image.blit steps through its source in 16.16 fixed point, and a third rounds down, which
// shifts every pixel. Asking it to stretch a huge span by a hair less rounds the step up instead.
// The real bounds come from clipping.
const BLIT_SPAN = 1000
enum BlitArgument {
  SourceX = 5,
  SourceY = 6,
}

let dataSelect: ds.IOPin
let scale = 1
let originX = 0
let originY = 0
let palette: Buffer
let band: Buffer
/** The compiler can only pass blit its eleven arguments from an array. */
let blitArguments: Parameters<Image["blit"]>
let backlightWhenDrawn: ds.IOPin | undefined
const range = Buffer.alloc(4)
const solidPixels: Buffer[] = []
/** Images of different sizes over `band`, kept so that a steady frame allocates none. */
const bandViews: Image[] = []

export async function openPanel(board: Board): Promise<Screen> {
  const panel = board.panel
  const canvas = Image.alloc(SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, 4)
  scale = panel.scale
  originX = panel.offsetX + ((panel.widthPx - scale * SCREEN_WIDTH_PX) >> 1)
  originY = panel.offsetY + ((panel.heightPx - scale * SCREEN_HEIGHT_PX) >> 1)
  band = Buffer.alloc((scale * SCREEN_WIDTH_PX * scale * BAND_ROWS) >> 1)
  const stretched = scale * BLIT_SPAN - 1
  blitArguments = [0, 0, stretched, stretched, canvas, 0, 0, BLIT_SPAN, BLIT_SPAN, false, false]
  dataSelect = openPin(board.bus.dc, ds.GPIOMode.OutputHigh)
  backlightWhenDrawn = openPin(panel.backlight, ds.GPIOMode.OutputLow)

  const reset = openPin(panel.reset, ds.GPIOMode.OutputLow)
  await pause(1)
  reset.setMode(ds.GPIOMode.OutputHigh)
  await pause(WAKE_AFTER_RESET_MS)
  const setup = panel.setup
  for (let at = 0; at < setup.length; at += 3 + setup[at + 2]) {
    await sendCommand(setup[at], setup.slice(at + 3, at + 3 + setup[at + 2]))
    if (setup[at + 1]) await pause(setup[at + 1] + 1)
  }
  await sendCommand(SET_MADCTL, Buffer.from([panel.madctl]))

  // Memory powers up full of noise. The window wraps, so sending too much black does no harm.
  await openWindow(panel.offsetX, panel.offsetY, panel.widthPx, panel.heightPx)
  for (let left = 2 * panel.widthPx * panel.heightPx; left > 0; left -= band.length) {
    await (ds as Natives).spiXfer(band, null)
  }
  await sendCommand(DISPLAY_ON, Buffer.alloc(0))
  return { canvas: canvas, openBitmap: openBitmap, setPalette: setPalette, show: show }
}

function setPalette(colors: Buffer): void {
  palette = colors
  for (let ink = 0; ink < 16; ink++) {
    const pixels = solidPixels[ink] || Buffer.alloc(2 * SOLID_AREA_PX * scale * scale)
    const green = colors[3 * ink + 1]
    pixels[0] = (colors[3 * ink] & 0xf8) | (green >> 5)
    pixels[1] = ((green << 3) & 0xe0) | (colors[3 * ink + 2] >> 3)
    for (let filled = 2; filled < pixels.length; filled *= 2)
      pixels.blitAt(filled, pixels, 0, filled)
    solidPixels[ink] = pixels
  }
}

async function show(damage: Buffer, end: number): Promise<void> {
  selectPanel()
  for (let at = 0; at < end; at += Damage.Bytes) {
    const width = damage[at + Damage.Width]
    const height = damage[at + Damage.Height]
    const ink = damage[at + Damage.Ink]
    if (ink !== MIXED_INKS && width * height <= SOLID_AREA_PX) {
      await openWindow(
        originX + scale * damage[at],
        originY + scale * damage[at + Damage.Y],
        scale * width,
        scale * height,
      )
      await (ds as Natives).spiXfer(solidPixels[ink], null)
    } else await sendEnlarged(damage[at], damage[at + Damage.Y], width, height)
  }
  if (backlightWhenDrawn) {
    backlightWhenDrawn.setMode(ds.GPIOMode.OutputHigh)
    backlightWhenDrawn = undefined
  }
}

async function sendEnlarged(x: number, y: number, width: number, height: number): Promise<void> {
  // spiSendImage takes only even heights.
  if ((scale * height) & 1) {
    if (y) y--
    height++
  }
  const widthPx = scale * width
  await openWindow(originX + scale * x, originY + scale * y, widthPx, scale * height)
  blitArguments[BlitArgument.SourceX] = x
  for (;;) {
    const heightPx = scale * (height < BAND_ROWS ? height : BAND_ROWS)
    const slot = (widthPx + 5 * heightPx) % VIEW_SLOTS
    let view = bandViews[slot]
    if (!view || view.width !== widthPx || view.height !== heightPx) {
      view = bandViews[slot] = Image.alloc(widthPx, heightPx, 4, band)
    }
    blitArguments[BlitArgument.SourceY] = y
    view.blit(...blitArguments)
    await (ds as Natives).spiSendImage(view, palette, RGB565_BY_ROW)
    if (height <= BAND_ROWS) return
    y += BAND_ROWS
    height -= BAND_ROWS
    pollButtons(ds.millis())
  }
}

/** Leaves the panel expecting the window's pixels. Written out flat, as it runs twice a move. */
async function openWindow(x: number, y: number, width: number, height: number): Promise<void> {
  const right = x + width - 1
  const bottom = y + height - 1
  dataSelect.setMode(ds.GPIOMode.OutputLow)
  await (ds as Natives).spiXfer(SET_COLUMNS, null)
  range[0] = x >> 8
  range[1] = x
  range[2] = right >> 8
  range[3] = right
  dataSelect.setMode(ds.GPIOMode.OutputHigh)
  await (ds as Natives).spiXfer(range, null)
  dataSelect.setMode(ds.GPIOMode.OutputLow)
  await (ds as Natives).spiXfer(SET_ROWS, null)
  range[0] = y >> 8
  range[1] = y
  range[2] = bottom >> 8
  range[3] = bottom
  dataSelect.setMode(ds.GPIOMode.OutputHigh)
  await (ds as Natives).spiXfer(range, null)
  dataSelect.setMode(ds.GPIOMode.OutputLow)
  await (ds as Natives).spiXfer(WRITE_PIXELS, null)
  dataSelect.setMode(ds.GPIOMode.OutputHigh)
}

async function sendCommand(command: number, parameters: Buffer): Promise<void> {
  selectPanel()
  dataSelect.setMode(ds.GPIOMode.OutputLow)
  await (ds as Natives).spiXfer(Buffer.from([command]), null)
  dataSelect.setMode(ds.GPIOMode.OutputHigh)
  if (parameters.length) await (ds as Natives).spiXfer(parameters, null)
}
