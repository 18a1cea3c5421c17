// The consoles as their makers built them. This stands in for the hardware, so it deliberately
// shares nothing with boards/: a wrong pin or offset there shows up as a wrong picture here.
import { type PanelModule, SSD1306, ST7735, ST7735_132X162, ST7789 } from "./controllers"

/** The last four are a second player's. */
// prettier-ignore
export const BUTTON_NAMES = ["up", "down", "left", "right", "a", "b", "up2", "down2", "left2", "right2"] as const
export type ButtonName = (typeof BUTTON_NAMES)[number]
type PanelPin = "sck" | "mosi" | "cs" | "dc" | "reset" | "backlight"

export interface Wiring {
  panel: PanelModule
  /** Only if the picture is meant to be smaller than the glass allows. */
  scale?: number
  i2c?: { sda: number; scl: number; address: number }
  pins: Partial<Record<PanelPin | ButtonName, number>>
  /** Of a panel with no CS: it counts its bits wrongly unless SCK is high as it leaves reset. */
  needsClockHighAtReset?: boolean
  backlightIsActiveLow?: boolean
  buttonsAreActiveHigh?: boolean
  /** Each axis is a pin, and whether it falls to the right or downward. */
  stick?: Record<"x" | "y", [pin: number, isInverted: boolean]>
  battery?: { pin: number; divider: number }
  buzzerPin?: number
  /** Selects another chip on the panel's bus, so it must stay high. */
  otherChipSelectPin?: number
  /** Inputs of other parts, which float unless they are driven, and the level at which each is off. */
  idleLevels?: Record<number, 0 | 1>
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
    pins: {
      sck: 18, mosi: 19, cs: 21, dc: 17, reset: 20, backlight: 16,
      up: 4, down: 5, left: 3, right: 2, a: 7, b: 6,
      up2: 8, down2: 7, left2: 9, right2: 6,
    },
    battery: { pin: 29, divider: 3 },
    buzzerPin: 15,
    // The SD card's select.
    idleLevels: { 13: 1 },
  },
  "pico-lcd-1.3": {
    panel: { ...IPS, widthPx: 240, heightPx: 240, uprightMadctl: 0x70 },
    pins: WAVESHARE_PINS,
  },
  "pico-lcd-1.14": {
    panel: {
      ...IPS, widthPx: 240, heightPx: 135, uprightMadctl: 0x70, offsetX: 40, offsetY: 53,
      vendorClockHz: 10_000_000,
    },
    pins: WAVESHARE_PINS,
  },
  sprig: {
    panel: {
      controller: ST7735, widthPx: 160, heightPx: 128, uprightMadctl: 0x60, offsetX: 0, offsetY: 0,
      needsInversion: false, vendorClockHz: 30_000_000,
    },
    pins: {
      sck: 18, mosi: 19, cs: 20, dc: 22, reset: 26, backlight: 17,
      up: 5, down: 7, left: 6, right: 8, a: 15, b: 14,
      up2: 12, down2: 14, left2: 13, right2: 15,
    },
    otherChipSelectPin: 21,
    // The amplifier's data and clocks, and the SD card's select.
    idleLevels: { 9: 0, 10: 0, 11: 0, 21: 1 },
  },
  "picoboy-color": {
    panel: {
      ...IPS, widthPx: 240, heightPx: 280, uprightMadctl: 0xc0, offsetY: 20,
      vendorClockHz: 31_250_000,
    },
    pins: {
      sck: 18, mosi: 19, cs: 10, dc: 8, reset: 9, backlight: 26,
      up: 4, down: 2, left: 3, right: 1, a: 27, b: 28,
    },
    buzzerPin: 15,
  },
  picosystem: {
    panel: { ...IPS, widthPx: 240, heightPx: 240, uprightMadctl: 0x04 },
    pins: {
      sck: 6, mosi: 7, cs: 5, dc: 9, reset: 4, backlight: 12,
      up: 23, down: 20, left: 22, right: 21, a: 18, b: 19,
      up2: 17, down2: 19, left2: 16, right2: 18,
    },
    battery: { pin: 26, divider: 3 },
    buzzerPin: 11,
    // The LED's three colours.
    idleLevels: { 13: 0, 14: 0, 15: 0 },
  },
  "pico-lcd-0.96": {
    panel: {
      controller: ST7735_132X162, widthPx: 160, heightPx: 80, uprightMadctl: 0xa8, offsetX: 1, offsetY: 26,
      needsInversion: true, vendorClockHz: 10_000_000,
    },
    pins: WAVESHARE_PINS,
  },
  "pico-game-boy": {
    panel: { ...IPS, widthPx: 240, heightPx: 240, uprightMadctl: 0x04 },
    pins: {
      sck: 18, mosi: 19, cs: 17, dc: 20, reset: 21, backlight: 22,
      up: 2, down: 3, left: 4, right: 5, a: 6, b: 7,
    },
    buzzerPin: 15,
  },
  "pico-retrogaming": {
    panel: {
      controller: SSD1306, widthPx: 128, heightPx: 64, uprightMadctl: 0, offsetX: 0, offsetY: 0,
      needsInversion: false, vendorClockHz: 400_000,
    },
    i2c: { sda: 14, scl: 15, address: 0x3c },
    pins: { up: 2, down: 3, left: 4, right: 5, a: 6, b: 7 },
    buzzerPin: 18,
  },
}
