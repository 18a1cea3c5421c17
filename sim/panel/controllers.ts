/** What a panel controller's datasheet demands. */
export interface Controller {
  name: string
  memoryColumns: number
  memoryRows: number
  maxClockHz: number
  /** How long no command may follow each of these. */
  quietAfterSoftResetMs: number
  quietAfterSleepOutMs: number
  quietAfterSleepInMs: number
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

/** A controller, its glass, and how the console's maker mounted them. */
export interface PanelModule {
  controller: Controller
  widthPx: number
  heightPx: number
  /** The MADCTL under which rows of pixels appear upright, and where the glass then starts. */
  uprightMadctl: number
  offsetX: number
  offsetY: number
  needsInversion: boolean
  /** The fastest clock that the maker's own code runs. Most exceed the datasheet. */
  vendorClockHz: number
}
