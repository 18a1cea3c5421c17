// The consoles as their makers built them. This stands in for the hardware, so it deliberately
// shares nothing with boards/: a wrong pin or offset there shows up as a wrong picture here.
import { type PanelModule, ST7735, ST7735_132X162, ST7789 } from "./controllers"

export const BUTTON_NAMES = ["up", "down", "left", "right", "a", "b"] as const
export type ButtonName = (typeof BUTTON_NAMES)[number]

export interface Wiring {
  panel: PanelModule
  spi: 0 | 1
  pins: Record<"sck" | "mosi" | "cs" | "dc" | "reset" | "backlight" | ButtonName, number>
  buzzerPin?: number
  /** Selects another chip on the panel's bus, so it must stay high. */
  otherChipSelectPin?: number
}

const IPS = {
  controller: ST7789,
  offsetX: 0,
  offsetY: 0,
  needsInversion: true,
  vendorClockHz: 62_500_000,
}

// prettier-ignore
const WAVESHARE_PINS = {
  sck: 10, mosi: 11, cs: 9, dc: 8, reset: 12, backlight: 13,
  up: 2, down: 18, left: 16, right: 20, a: 15, b: 17,
}

// prettier-ignore
export const WIRINGS: Record<string, Wiring> = {
  picopad: {
    panel: { ...IPS, widthPx: 320, heightPx: 240, uprightMadctl: 0x60 },
    spi: 0,
    pins: {
      sck: 18, mosi: 19, cs: 21, dc: 17, reset: 20, backlight: 16,
      up: 4, down: 5, left: 3, right: 2, a: 7, b: 6,
    },
    buzzerPin: 15,
  },
  "pico-lcd-1.3": {
    panel: { ...IPS, widthPx: 240, heightPx: 240, uprightMadctl: 0x70 },
    spi: 1,
    pins: WAVESHARE_PINS,
  },
  "pico-lcd-1.14": {
    panel: {
      ...IPS, widthPx: 240, heightPx: 135, uprightMadctl: 0x70, offsetX: 40, offsetY: 53,
      vendorClockHz: 10_000_000,
    },
    spi: 1,
    pins: WAVESHARE_PINS,
  },
  sprig: {
    panel: {
      controller: ST7735, widthPx: 160, heightPx: 128, uprightMadctl: 0x60, offsetX: 0, offsetY: 0,
      needsInversion: false, vendorClockHz: 30_000_000,
    },
    spi: 0,
    pins: {
      sck: 18, mosi: 19, cs: 20, dc: 22, reset: 26, backlight: 17,
      up: 5, down: 7, left: 6, right: 8, a: 15, b: 14,
    },
    otherChipSelectPin: 21,
  },
  "picoboy-color": {
    panel: {
      ...IPS, widthPx: 240, heightPx: 280, uprightMadctl: 0xc0, offsetY: 20,
      vendorClockHz: 31_250_000,
    },
    spi: 0,
    pins: {
      sck: 18, mosi: 19, cs: 10, dc: 8, reset: 9, backlight: 26,
      up: 4, down: 2, left: 3, right: 1, a: 27, b: 28,
    },
    buzzerPin: 15,
  },
  picosystem: {
    panel: { ...IPS, widthPx: 240, heightPx: 240, uprightMadctl: 0x04 },
    spi: 0,
    pins: {
      sck: 6, mosi: 7, cs: 5, dc: 9, reset: 4, backlight: 12,
      up: 23, down: 20, left: 22, right: 21, a: 18, b: 19,
    },
    buzzerPin: 11,
  },
  "pico-lcd-0.96": {
    panel: {
      controller: ST7735_132X162, widthPx: 160, heightPx: 80, uprightMadctl: 0xa8, offsetX: 1, offsetY: 26,
      needsInversion: true, vendorClockHz: 10_000_000,
    },
    spi: 1,
    pins: WAVESHARE_PINS,
  },
  "pico-game-boy": {
    panel: { ...IPS, widthPx: 240, heightPx: 240, uprightMadctl: 0x04 },
    spi: 0,
    pins: {
      sck: 18, mosi: 19, cs: 17, dc: 20, reset: 21, backlight: 22,
      up: 2, down: 3, left: 4, right: 5, a: 6, b: 7,
    },
    buzzerPin: 15,
  },
}
