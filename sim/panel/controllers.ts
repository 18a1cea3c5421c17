/** What a colour panel controller's datasheet demands. */
export interface Controller {
  name: string
  memoryColumns: number
  memoryRows: number
  maxClockHz: number
  /** How long no command may follow each of these. */
  quietAfterSoftResetMs: number
  quietAfterSleepOutMs: number
  quietAfterSleepInMs: number
  /** Whether it must also sleep for 120 ms before it is woken. */
  sleepsAtLength?: boolean
}

export const ST7735: Controller = {
  name: "ST7735",
  memoryColumns: 128,
  memoryRows: 160,
  maxClockHz: 15_150_000,
  quietAfterSoftResetMs: 120,
  quietAfterSleepOutMs: 120,
  quietAfterSleepInMs: 120,
}

export const ST7735_132X162: Controller = { ...ST7735, memoryColumns: 132, memoryRows: 162 }

export const ST7789: Controller = {
  name: "ST7789",
  memoryColumns: 240,
  memoryRows: 320,
  maxClockHz: 15_150_000,
  quietAfterSoftResetMs: 5,
  quietAfterSleepOutMs: 5,
  quietAfterSleepInMs: 5,
}

export const ILI9341: Controller = {
  ...ST7789,
  name: "ILI9341",
  maxClockHz: 10_000_000,
  sleepsAtLength: true,
}

export interface OledController {
  name: string
  memoryColumns: number
  /** On SPI. */
  maxClockHz: number
  minResetPulseUs: number
  pumpsAfterReset: boolean
  /** Whether 0xad switches a converter. If not, it chooses the source of the pixels' current. */
  hasConverter: boolean
  /** Any other command is forbidden. */
  commands: [first: number, last: number, argumentBytes?: number][]
}

// prettier-ignore
const SHARED_OLED_COMMANDS: OledController["commands"] = [
  [0x00, 0x1f], [0x40, 0x7f], [0x81, 0x81, 1], [0xa0, 0xa1], [0xa4, 0xa7], [0xa8, 0xa8, 1],
  [0xae, 0xb7], [0xc0, 0xc0], [0xc8, 0xc8], [0xd3, 0xd3, 1], [0xd5, 0xd5, 1], [0xd9, 0xdb, 1],
  [0xe3, 0xe3],
]

export const SSD1306: OledController = {
  name: "SSD1306",
  memoryColumns: 128,
  maxClockHz: 10_000_000,
  minResetPulseUs: 3,
  pumpsAfterReset: false,
  hasConverter: false,
  // prettier-ignore
  commands: [
    ...SHARED_OLED_COMMANDS, [0x20, 0x20, 1], [0x21, 0x22, 2], [0x2e, 0x2e], [0x8d, 0x8d, 1],
    [0xad, 0xad, 1],
  ],
}

export const SH1106: OledController = {
  name: "SH1106",
  memoryColumns: 132,
  maxClockHz: 4_000_000,
  minResetPulseUs: 5,
  pumpsAfterReset: true,
  hasConverter: true,
  // prettier-ignore
  commands: [...SHARED_OLED_COMMANDS, [0x30, 0x33], [0xad, 0xad, 1], [0xe0, 0xe0], [0xee, 0xee]],
}

export function isOled(controller: Controller | OledController): controller is OledController {
  return "commands" in controller
}

/** A controller, its glass, and how the console's maker mounted them. */
export interface PanelModule {
  controller: Controller | OledController
  widthPx: number
  heightPx: number
  /**
   * The MADCTL under which rows of pixels appear upright, and where the glass then starts. Of an
   * OLED, its two mirroring bits say how the module is turned.
   */
  uprightMadctl: number
  offsetX: number
  offsetY: number
  needsInversion: boolean
  /** The fastest clock that the maker's own code runs. Most exceed the datasheet. */
  vendorClockHz: number
}
