import { wordAt } from "./bytes"

/** What `pack` and `written` give for a value that would not read back. A vault refuses it. */
// The compiler shares equal literals, so these bytes are unlike any that a game would save.
export const UNSAVABLE: Buffer = hex`89556e73617665641a`

/** From these four bytes on, a range that its usual bytes cannot hold gets enough. See docs/formats.md. */
const WIDENING_MARK = 0x5ec1f9b7
const MAX_SAFE_INTEGER = 9007199254740991
const BYTE_SPAN = 0x100
/** Seven bytes. */
const MAX_SPAN = 0x100000000000000

/**
 * Writes values to bytes, or reads them back. One function describes a format for both
 * directions, `x = archive.int(x, min, max)`, so the two cannot drift apart.
 */
export class Archive {
  private offset = 0
  private isWidened?: boolean
  /** False once something impossible has been read or written. */
  isSound = true

  constructor(
    private readonly bytes: Buffer,
    readonly reading: boolean,
    /** Of the format. A `describe` asks it before each value that an older one lacks. */
    readonly version: number,
  ) {}

  /**
   * A whole number, low byte first. A fraction is rounded down. Writing one that is out of range
   * fails the save, and a bad one reads as `min`.
   */
  int(value: number, min: number, max: number): number {
    const bytes = this.bytes
    const span = this.spanFor(value, min, max)
    if (!this.reading) {
      let rest = Math.floor(value)
      this.require(rest >= min && rest <= max && Math.abs(rest) <= MAX_SAFE_INTEGER)
      for (let unit = 1; unit < span; unit *= BYTE_SPAN) {
        if (this.offset < bytes.length) bytes[this.offset] = rest
        this.offset++
        rest = (rest - (rest & 0xff)) / BYTE_SPAN
      }
      return value
    }
    let stored = 0
    for (let unit = 1; unit < span;) {
      const byte = bytes[this.offset++] << 24
      // The last of more than two bytes holds a sign.
      stored += unit * ((unit *= BYTE_SPAN) === span && span > 0x10000 ? byte >> 24 : byte >>> 24)
    }
    if (stored > max) stored -= span
    else if (stored < min) stored += span
    if (stored >= min && stored <= max) return stored
    this.isSound = false
    return min
  }

  /** Any 32 bits. They read back with a sign. */
  word(value: number): number {
    const min = this.reading || value < 0 ? -0x80000000 : 0
    return this.int(value, min, min + 0xffffffff)
  }

  /** A whole number from zero up. */
  count(value: number): number {
    return this.int(value, 0, 0x7fffffff)
  }

  flag(value: boolean): boolean {
    return this.int(value ? 1 : 0, 0, 1) === 1
  }

  /** All of a buffer, in place. */
  block(data: Buffer): void {
    if (this.reading) data.set(this.bytes.slice(this.offset, this.offset + data.length), 0)
    else if (this.offset + data.length <= this.bytes.length) this.bytes.set(data, this.offset)
    this.offset += data.length
  }

  /** Marks the whole as invalid unless `condition` holds. Returns whether all is well so far. */
  require(condition: boolean): boolean {
    if (!condition) this.isSound = false
    return this.isSound
  }

  /** Whether every byte was read, and made sense. */
  wasValid(): boolean {
    return this.isSound && this.offset === this.bytes.length
  }

  written(): Buffer {
    const fits = this.offset <= this.bytes.length
    return this.require(fits) ? this.bytes.slice(0, this.offset) : UNSAVABLE
  }

  /** 256 to the power of the bytes that this value takes. */
  private spanFor(value: number, min: number, max: number): number {
    const usual = max < 0x100 ? 0x100 : max < 0x10000 ? 0x10000 : 0x100000000
    const reach = min < 0 ? Math.abs(max) - min : max
    let enough = usual
    while (enough <= reach && enough < MAX_SPAN) enough *= BYTE_SPAN
    if (enough === usual || this.isWidened) return enough
    // Older records give such a range the usual bytes too, so those serve for as long as they can.
    const staysUsual = this.reading
      ? wordAt(this.bytes, this.offset) !== WIDENING_MARK
      : value === (value & (usual - 1)) && (value & 0xff) !== (WIDENING_MARK & 0xff)
    if (staysUsual) return usual
    this.isWidened = true
    this.count(WIDENING_MARK)
    return enough
  }
}

/** Something that can describe its own format. */
export interface Described {
  describe(archive: Archive): void
}

/** The bytes that `value.describe` writes, or `UNSAVABLE`. */
export function pack(value: Described, maxBytes: number, version: number = 1): Buffer {
  const archive = new Archive(Buffer.alloc(maxBytes), false, version)
  value.describe(archive)
  return archive.written()
}

/** Reads `data` into `value`, and returns whether it was valid. */
export function unpack(value: Described, data: Buffer, version: number = 1): boolean {
  const archive = new Archive(data, true, version)
  value.describe(archive)
  return archive.wasValid()
}
