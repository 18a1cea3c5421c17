// Boards that nobody ships, each with hardware that a home builder might have.
import { targetOfFile } from "../../tools/boards/board-target"
import { parseBoard } from "../../tools/boards/read-board"
import { readManifest } from "../../tools/manifest"
import { writeScratch } from "./scratch"

const buttons = { up: 2, down: 3, left: 4, right: 5, a: 6, b: 7 }
const spi = { sck: 18, mosi: 19, dc: 20, cs: 17, reset: 21 }
const oled = (controller, rest = {}) => ({ controller, width: 128, height: 64, ...rest })

export const PLAIN_BOARD = {
  name: "Plain",
  panel: { controller: "st7789", width: 240, height: 240 },
  spi: { ...spi, backlight: 22 },
  buttons,
  buzzer: 15,
}

export const HOME_BUILT = {
  "ili9341-no-reset": {
    panel: { controller: "ili9341", width: 320, height: 240 },
    spi: { sck: 10, mosi: 11, dc: 8, cs: 9 },
    buttons: { ...buttons, activeHigh: true },
  },
  "st7789-no-cs": {
    panel: { controller: "st7789", width: 240, height: 240, rotation: 180 },
    spi: { sck: 18, mosi: 19, dc: 20, reset: 21, backlight: 22 },
    buttons: { a: 6, b: 7 },
    stick: { x: 26, y: 27, invertY: true },
  },
  "bare-lit-when-low": {
    module: "bare",
    panel: { controller: "st7735", width: 160, height: 80 },
    spi: { ...spi, miso: 16, backlight: 25, backlightActiveLow: true },
    buttons,
    heldLow: [23],
  },
  "ssd1306-spi": { panel: oled("ssd1306", { rotation: 180 }), spi, buttons },
  "sh1106-spi-no-cs": { panel: oled("sh1106"), spi: { sck: 14, mosi: 15, dc: 13 }, buttons },
  "sh1106-i2c": {
    panel: oled("sh1106"),
    i2c: { sda: 0, scl: 1, reset: 8, address: "0x3d" },
    buttons,
  },
}

export function targetOfBoard(id, board = HOME_BUILT[id]) {
  const path = writeScratch(`${id}.json`, JSON.stringify({ name: id, ...board }, null, 2))
  return targetOfFile(path, readManifest().boardCodeBudgetBytes)
}

export const homeBuiltTargets = () => Object.keys(HOME_BUILT).map((id) => targetOfBoard(id))

/** The plain board, with some keys of its parts replaced. A part given as null is left out. */
export function textWith(changes, base = PLAIN_BOARD) {
  const board = { name: "Test", ...base }
  for (const [key, value] of Object.entries(changes))
    board[key] = value?.constructor === Object ? { ...board[key], ...value } : (value ?? undefined)
  return JSON.stringify(board, null, 2)
}
export const boardWith = (...args) => parseBoard("b.json", textWith(...args))
export const ON_I2C = HOME_BUILT["sh1106-i2c"]
