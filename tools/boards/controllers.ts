// What the build knows of each panel controller. Clocks and waits are the datasheets'.

export const CONTROLLER_IDS = ["st7789", "st7735", "ili9341", "ssd1306", "sh1106"] as const
export type ControllerId = (typeof CONTROLLER_IDS)[number]

export interface ControllerFacts {
  isOled: boolean
  /** Columns and rows, of the largest variant. */
  memory: [number, number]
  maxSpiHz: number
  /** What most modules need. */
  invert?: boolean
  bgr?: boolean
  /** The MADCTL that is upright at rotation 0. */
  uprightMadctl?: number
  /** How long no command may follow the one that wakes it. */
  wakeMs?: number
  /** Voltages, frame rate and gamma that suit most glass. */
  tuning: string[]
}

// prettier-ignore
export const CONTROLLERS: Record<ControllerId, ControllerFacts> = {
  st7789: {
    isOled: false, memory: [240, 320], maxSpiHz: 15_150_000, invert: true, wakeMs: 5, tuning: [],
  },
  st7735: {
    isOled: false, memory: [132, 162], maxSpiHz: 15_150_000, wakeMs: 120,
    tuning: [
      "b1 01 2c 2d", "b2 01 2c 2d", "b3 01 2c 2d 01 2c 2d", "b4 07",
      "c0 a2 02 84", "c1 c5", "c2 0a 00", "c3 8a 2a", "c4 8a ee", "c5 0e",
      "e0 02 1c 07 12 37 32 29 2d 29 25 2b 39 00 01 03 10",
      "e1 03 1d 07 06 2e 2c 29 2d 2e 2e 37 3f 00 00 02 10",
    ],
  },
  ili9341: {
    isOled: false, memory: [240, 320], maxSpiHz: 10_000_000, bgr: true, uprightMadctl: 0x40, wakeMs: 5,
    // The values that Adafruit's modules use.
    tuning: [
      "c0 23", "c1 10", "c5 3e 28", "c7 86", "b1 00 18", "b6 08 82 27", "26 01",
      "e0 0f 31 2b 0c 0e 08 4e f1 37 07 10 03 0e 09 00",
      "e1 00 0e 14 03 11 07 31 c1 48 08 0f 0c 31 36 0f",
    ],
  },
  // Page addressing, which is all that an SH1106 has, and the charge pump.
  ssd1306: { isOled: true, memory: [128, 64], maxSpiHz: 10_000_000, tuning: ["20 02", "8d 14"] },
  sh1106: { isOled: true, memory: [132, 64], maxSpiHz: 4_000_000, tuning: ["ad 8b"] },
}
