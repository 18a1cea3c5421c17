// Where the chip's memories and the core's state lie in the WebAssembly memory that translated
// code shares with rp2040js.

export const ROM_BYTES = 16 * 1024
export const FLASH_BYTES = 2 * 1024 * 1024
export const RAM_BYTES = 264 * 1024
export const RAM_ADDRESS = 0x2000_0000

/** An address's top four bits say which region it is in. */
export enum Region {
  Rom,
  Flash,
  Ram,
}
export const REGION_SHIFT = 28
export const WITHIN_REGION = 0x0fff_ffff
export const REGION_BYTES = [ROM_BYTES, FLASH_BYTES, RAM_BYTES]
export const STRIDE_SHIFT = 21

export enum At {
  Registers = 0,
  /** The sign of this word is the N flag. */
  Negative = 64,
  /** The Z flag is set if this word is zero. */
  NonZero = 68,
  Carry = 72,
  Overflow = 76,
  MissCycles = 80,
  /** The offset into RAM of a word that only rp2040js may store to. */
  WatchedWord = 84,
  /** The size of each of the 16 regions; zero for those that only rp2040js can reach. */
  RegionSizes = 128,
  CacheTags = 0x1000,
  Rom = 0x4000,
  Flash = Rom + (Region.Flash << STRIDE_SHIFT),
  Ram = Rom + (Region.Ram << STRIDE_SHIFT),
  /** For each halfword of the memories, the table index of the trace that starts there, or 0. */
  TraceIndexes = Ram + RAM_BYTES,
  End = 2 * TraceIndexes,
}

/** How far `address` lies beyond `At.Rom`, or -1 if it is not in a memory. */
export function offsetOf(address: number): number {
  const region = address >>> REGION_SHIFT
  const within = address & WITHIN_REGION
  return region <= Region.Ram && within < REGION_BYTES[region]
    ? (region << STRIDE_SHIFT) + within
    : -1
}
