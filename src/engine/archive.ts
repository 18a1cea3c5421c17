/**
 * Writes values to bytes, or reads them back. One function describes a format for both
 * directions, `x = archive.int(x, min, max)`, so the two cannot drift apart.
 */
export class Archive {
  private offset = 0
  /** False once reading has met something impossible. */
  isSound = true

  constructor(
    private readonly bytes: Buffer,
    readonly reading: boolean,
    /** Of the format. A `describe` asks it before each value that an older one lacks. */
    readonly version: number,
  ) {}

  /** Takes one, two or four bytes, as `max` needs, low byte first. A bad value reads as `min`. */
  int(value: number, min: number, max: number): number {
    const bytes = this.bytes
    const endBits = max < 0x100 ? 8 : max < 0x10000 ? 16 : 32
    if (!this.reading) {
      for (let shift = 0; shift < endBits; shift += 8) bytes[this.offset++] = value >> shift
      return value
    }
    let stored = 0
    for (let shift = 0; shift < endBits; shift += 8) stored |= bytes[this.offset++] << shift
    if (stored >= min && stored <= max) return stored
    this.isSound = false
    return min
  }

  /** Any 32 bits. */
  word(value: number): number {
    return this.int(value, -0x80000000, 0x7fffffff)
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
    else this.bytes.set(data, this.offset)
    this.offset += data.length
  }

  /** Marks what is being read as invalid unless `condition` holds. Returns whether all is well so far. */
  require(condition: boolean): boolean {
    if (!condition) this.isSound = false
    return this.isSound
  }

  /** Whether every byte was read, and made sense. */
  wasValid(): boolean {
    return this.isSound && this.offset === this.bytes.length
  }

  written(): Buffer {
    return this.bytes.slice(0, this.offset)
  }
}

/** Something that can describe its own format. */
export interface Described {
  describe(archive: Archive): void
}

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
