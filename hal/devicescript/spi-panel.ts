// The screen on an SPI panel: each changed rectangle goes through the address window, in strips.
import { Damage, FULL_STRENGTH, type Screen, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../handheld"
import { openBacklight, setBacklight } from "./backlight"
import type { Board } from "./board"
import { collectAfterRepaint, noteGarbage } from "./collector"
import { enlarge, openEnlarger, stripColumns } from "./enlarger"
import { DIMS_BACKLIGHT } from "./fittings"
import { pollButtons } from "./gpio-buttons"
import { openBitmap } from "./images"
import { spiSendImage } from "./natives"
import { openWindow, setPanelAsleep, startPanel } from "./panel-commands"
import { openStamps, setStampPalette } from "./panel-stamps"
import { releaseSpareBlock, renewSpareBlock } from "./spare-block"
import { SHORTEST_BYTES, selectPanel } from "./spi-bus"

const MAX_SCALE = 3
const RGB565_BY_ROW = 0x10001
/** `spiSendImage` sends pairs of rows, in pieces of up to this. */
const PIECE_PX = 512
/** A strip's last piece sets its clock, so a shorter one would slow all the others. */
const SHORT_PIECE_PX = 150
const GARBAGE_PER_STRIP_BYTES = 4000

let scale = 1
let originX = 0
let originY = 0
let palette: Buffer
/** Undefined until the first picture is there to be lit. */
let brightness: number | undefined

export async function openPanel(board: Board): Promise<Screen> {
  const panel = board.panel
  scale = panel.scale
  if ((scale | 0) !== scale || scale < 1 || scale > MAX_SCALE)
    throw new RangeError(`scale is ${scale}; need 1, 2 or 3`)
  originX = panel.offsetX + ((panel.widthPx - scale * SCREEN_WIDTH_PX) >> 1)
  originY = panel.offsetY + ((panel.heightPx - scale * SCREEN_HEIGHT_PX) >> 1)
  const canvas = openEnlarger(scale)
  renewSpareBlock()
  openBacklight(panel)
  await startPanel(board)
  return {
    canvas: canvas,
    openBitmap: openBitmap,
    setPalette: setPalette,
    stamps: openStamps(scale, originX, originY),
    show: show,
    setBrightness: setBrightness,
    dims: DIMS_BACKLIGHT,
  }
}

async function setBrightness(strength: number): Promise<void> {
  if (brightness === 0) await setPanelAsleep(false)
  await setBacklight((brightness = strength))
  if (!strength) await setPanelAsleep(true)
}

function setPalette(colors: Buffer): void {
  if (colors === palette) return
  palette = colors
  setStampPalette(colors)
}

async function show(damage: Buffer, end: number): Promise<void> {
  for (let at = 0; at < end; at += Damage.Bytes) {
    await sendRectangle(
      damage[at],
      damage[at + Damage.Y],
      damage[at + Damage.Width],
      damage[at + Damage.Height],
    )
  }
  if (brightness === undefined) await setBrightness(FULL_STRENGTH)
  // A game that sends many small rectangles has no time for it.
  if (damage[Damage.Width] === SCREEN_WIDTH_PX) await collectAfterRepaint()
}

async function sendRectangle(x: number, y: number, width: number, height: number): Promise<void> {
  // Rows go in pairs, and the whole must not be too short. Take in more from above, or else from below.
  height = (height + (y & 1) + 1) & ~1
  y &= ~1
  for (; scale * scale * width * height < SHORTEST_BYTES / 2; height += 2) if (y) y -= 2
  const top = originY + scale * y
  while (width) {
    let columns = Math.min(stripColumns(height), width)
    let lastPx: number
    for (; ; columns--) {
      const widthPx = scale * scale * columns
      lastPx = lastPiecePx(widthPx, height)
      // A small strip is quicker on a slow clock than in two windows.
      if (lastPx >= SHORT_PIECE_PX || lastPx << 4 >= widthPx * height || columns === 1) break
    }
    const strip = enlarge(x, y, columns, height)
    // The firmware takes twice as long to doze off after starting a later piece, so it counts for about half its bytes.
    selectPanel(lastPx + (lastPx >> 3))
    const left = originX + scale * x
    await openWindow(left, top, left + scale * columns - 1, top + scale * height - 1)
    releaseSpareBlock()
    await spiSendImage(strip, palette, RGB565_BY_ROW)
    renewSpareBlock()
    noteGarbage(GARBAGE_PER_STRIP_BYTES)
    pollButtons()
    x += columns
    width -= columns
  }
}

function lastPiecePx(widthPx: number, heightPx: number): number {
  // A `/` that leaves something over goes through the slow floating point.
  return widthPx * (((heightPx - 1) % (Math.idiv(PIECE_PX, widthPx) & ~1)) + 1)
}
