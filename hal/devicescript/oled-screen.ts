// The screen on a 128x64 OLED. Its memory is eight pages, in which a byte is eight pixels of a column.
import { Image } from "@devicescript/graphics/src/image"
import { Damage, FULL_STRENGTH, type Screen, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../handheld"
import { shadeOf } from "../one-bit"
import type { OledBoard } from "./board"
import { delay } from "./clock"
import { noteGarbage } from "./collector"
import { IS_ON_I2C } from "./fittings"
import { pollButtons } from "./gpio-buttons"
import { openBitmap } from "./images"
import { HEADER_BYTES, openLink, sendCommands, sendPixels } from "./oled-link"
import { QUEUE_BYTES, setDrowsy, SHORTEST_BYTES } from "./spi-bus"

const GLASS_WIDTH_PX = 128
const PAGE_COUNT = 8
const COLUMN_BYTES = SCREEN_HEIGHT_PX / 2
const PAIR_COUNT = 256
const SET_CONTRAST = 0x81
const DISPLAY_OFF = 0xae
const DISPLAY_ON = 0xaf
/** A run takes up to this long, and the buttons are read between runs. */
const RUN_COLUMNS = 40
const RUN_MS = 7
const GARBAGE_PER_RUN_BYTES = 300

const inks = Buffer.alloc(SCREEN_WIDTH_PX * COLUMN_BYTES)
/** For even and for odd columns: from a byte of `inks` to its two pixels' bits. */
const bitsOfPair = [Buffer.alloc(PAIR_COUNT), Buffer.alloc(PAIR_COUNT)]
let palette: Buffer
let firstColumn = 0
let wasDrawn = false

export async function openOled(board: OledBoard): Promise<Screen> {
  const oled = board.oled
  firstColumn = oled.offsetX + (GLASS_WIDTH_PX - SCREEN_WIDTH_PX) / 2
  await openLink(board)
  await sendCommands(oled.setup)
  // Memory powers up full of noise.
  for (let page = 0; page < PAGE_COUNT; page++)
    await sendPixels(page, oled.offsetX, Buffer.alloc(HEADER_BYTES + GLASS_WIDTH_PX))
  return {
    canvas: Image.alloc(SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, 4, inks),
    openBitmap: openBitmap,
    setPalette: setPalette,
    show: show,
    setBrightness: setBrightness,
    dims: true,
  }
}

function setPalette(colors: Buffer): void {
  if (colors === palette) return
  palette = colors
  for (let ink = 0; ink < 16; ink++) {
    const shade = shadeOf(colors, ink)
    for (let other = 0; other < 16; other++) {
      setBit(ink | (other << 4), 1, shade & 1, shade & 2)
      setBit(other | (ink << 4), 2, shade & 2, shade & 1)
    }
  }
}

function setBit(pair: number, bit: number, inEvenColumns: number, inOddColumns: number): void {
  bitsOfPair[0][pair] = (bitsOfPair[0][pair] & ~bit) | (inEvenColumns && bit)
  bitsOfPair[1][pair] = (bitsOfPair[1][pair] & ~bit) | (inOddColumns && bit)
}

async function setBrightness(strength: number): Promise<void> {
  await sendCommands(Buffer.from([SET_CONTRAST, strength, strength ? DISPLAY_ON : DISPLAY_OFF]))
  setDrowsy(!strength)
}

async function show(damage: Buffer, end: number): Promise<void> {
  // I2C never yields, so the clock stands still and the VM's limit on steps draws near.
  let unclockedMs = 0
  for (let at = 0; at < end; at += Damage.Bytes) {
    if (IS_ON_I2C) {
      if (unclockedMs > PAGE_COUNT * RUN_MS) {
        await delay(0)
        unclockedMs = 0
      }
    }
    const right = damage[at] + damage[at + Damage.Width]
    const top = damage[at + Damage.Y]
    for (let page = top >> 3; page << 3 < top + damage[at + Damage.Height]; page++) {
      for (let x = damage[at]; x < right; x += RUN_COLUMNS) {
        const width = Math.min(right - x, RUN_COLUMNS)
        await sendRun(page, x, width)
        if (IS_ON_I2C) unclockedMs += ((width * RUN_MS) / RUN_COLUMNS) | 0
        if (width > QUEUE_BYTES) pollButtons(unclockedMs)
      }
    }
  }
  if (!wasDrawn) await setBrightness(FULL_STRENGTH)
  wasDrawn = true
}

async function sendRun(page: number, x: number, width: number): Promise<void> {
  if (!IS_ON_I2C) {
    // The firmware may overlook the end of a transfer between these two lengths.
    if (width > QUEUE_BYTES && width < SHORTEST_BYTES) width = SHORTEST_BYTES
    x = Math.min(x, SCREEN_WIDTH_PX - width)
  }
  const message = Buffer.alloc(HEADER_BYTES + width)
  packEveryOtherColumn(page, x, message, HEADER_BYTES)
  packEveryOtherColumn(page, x + 1, message, HEADER_BYTES + 1)
  await sendPixels(page, firstColumn + x, message)
  noteGarbage(GARBAGE_PER_RUN_BYTES)
}

/** Most of a screen is flat, so each column is first compared with the last. */
function packEveryOtherColumn(page: number, x: number, message: Buffer, at: number): void {
  const bitsOf = bitsOfPair[x & 1]
  const end = message.length
  let lastWord: number | undefined
  let bits = 0
  for (let from = x * COLUMN_BYTES + 4 * page; at < end; at += 2) {
    const word = inks.getAt(from, "i32")
    if (word !== lastWord) {
      lastWord = word
      bits =
        bitsOf[word & 255] |
        (bitsOf[(word >> 8) & 255] << 2) |
        (bitsOf[(word >> 16) & 255] << 4) |
        (bitsOf[(word >> 24) & 255] << 6)
    }
    message[at] = bits
    from += 2 * COLUMN_BYTES
  }
}
