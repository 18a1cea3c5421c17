/** The delays of a real RP2040 that rp2040js leaves out. */
export interface Timing {
  /** What it costs to fetch a line of flash that is not in the cache. */
  missCycles: number
  /** Eight bits, and the gap that the SPI block leaves between bytes in mode 0. */
  clocksPerByte: number
}

/** Derived from a Pico's flash clock and read command. */
export const PICO_TIMING: Timing = { missCycles: 55, clocksPerByte: 9.5 }

export const NS_PER_MS = 1e6
export const NS_PER_CYCLE = 8
