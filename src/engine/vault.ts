// Versioned, checksummed records on top of Storage. docs/formats.md has the layout.
import { MAX_VALUE_BYTES, type Storage } from "../../hal/handheld"
import { copyBytes, sliceOf } from "./archive"
import { checksum } from "./checksum"

enum Header {
  Version = 0,
  Checksum = 1,
  Bank = 5,
  Length = 6,
  Bytes = 8,
}

const MAX_RECORD_BYTES = 10 * MAX_VALUE_BYTES

export enum Trouble {
  None,
  Damaged,
  Newer,
  Unreachable,
}

/** One thing worth keeping, such as a table of scores. */
export class SavedRecord {
  /** Empty if there is none. */
  data: Buffer = Buffer.alloc(0)
  /** Whether storage holds `data`. */
  isStored = false
  /** While there is trouble, what is in storage stays untouched and changes live in memory. */
  trouble: Trouble = Trouble.None
  /** Which of two sets of keys holds the bytes that do not fit under the record's own key. */
  bank = 0

  constructor(
    readonly key: string,
    /** What the player would call it. */
    readonly title: string,
    readonly version: number,
  ) {}

  /** Checks loaded data, and may take its values while it is at it. */
  accept(_data: Buffer): boolean {
    return true
  }
}

export class Vault {
  /** Whether a read or a write has failed since power-on. */
  hasFailed = false
  /** Whether the player has been told so. */
  failureShown = false

  constructor(private readonly storage: Storage) {}

  async load(record: SavedRecord): Promise<void> {
    // A dead store takes long to time out, so it is asked only once.
    record.trouble = this.hasFailed ? Trouble.Unreachable : await this.read(record)
    record.isStored = !record.trouble
    if (record.trouble === Trouble.Unreachable) this.hasFailed = true
  }

  /** An empty `data` deletes the record. Returns whether storage now holds it. */
  async save(record: SavedRecord, data: Buffer): Promise<boolean> {
    // Each write wears the flash, and is a moment at which a power cut can do harm.
    if (record.isStored && areEqual(data, record.data)) return true
    record.data = data
    record.isStored = false
    if (record.trouble) return false
    const bank = data.length + Header.Bytes > MAX_VALUE_BYTES ? record.bank ^ 1 : record.bank
    const framed = data.length ? frame(data, record.version, bank) : data
    // The first part goes last. Until it is written, the old one still points at the old bank.
    for (let part = (Math.max(0, framed.length - 1) / MAX_VALUE_BYTES) | 0; part >= 0; part--) {
      const offset = part * MAX_VALUE_BYTES
      const value = sliceOf(framed, offset, Math.min(MAX_VALUE_BYTES, framed.length - offset))
      if (!(await this.storage.write(keyOfPart(record, bank, part), value))) {
        this.hasFailed = true
        return false
      }
    }
    record.bank = bank
    record.isStored = true
    return true
  }

  /** Gives up on a troubled record, at the player's word. */
  async erase(record: SavedRecord): Promise<void> {
    record.trouble = Trouble.None
    await this.save(record, Buffer.alloc(0))
  }

  private async read(record: SavedRecord): Promise<Trouble> {
    const first = await this.storage.read(record.key)
    if (!first) return Trouble.Unreachable
    if (!first.length) return Trouble.None
    if (first[Header.Version] > record.version) return Trouble.Newer
    if (first[Header.Version] !== record.version || first.length < Header.Bytes)
      return Trouble.Damaged
    const length = Header.Bytes + (first[Header.Length] | (first[Header.Length + 1] << 8))
    if (length > MAX_RECORD_BYTES) return Trouble.Damaged

    const framed = Buffer.alloc(length)
    for (let part = 0; part * MAX_VALUE_BYTES < length; part++) {
      const offset = part * MAX_VALUE_BYTES
      const value = part
        ? await this.storage.read(keyOfPart(record, first[Header.Bank], part))
        : first
      if (!value) return Trouble.Unreachable
      if (value.length !== Math.min(MAX_VALUE_BYTES, length - offset)) return Trouble.Damaged
      copyBytes(value, 0, framed, offset, value.length)
    }
    const sum = checksum(framed, Header.Bank, length)
    for (let byte = 0; byte < 4; byte++) {
      if (framed[Header.Checksum + byte] !== ((sum >> (8 * byte)) & 0xff)) return Trouble.Damaged
    }
    const data = sliceOf(framed, Header.Bytes, length - Header.Bytes)
    if (!record.accept(data)) return Trouble.Damaged
    record.data = data
    record.bank = first[Header.Bank]
    return Trouble.None
  }
}

function frame(data: Buffer, version: number, bank: number): Buffer {
  const framed = Buffer.alloc(Header.Bytes + data.length)
  framed[Header.Version] = version
  framed[Header.Bank] = bank
  framed[Header.Length] = data.length
  framed[Header.Length + 1] = data.length >> 8
  copyBytes(data, 0, framed, Header.Bytes, data.length)
  const sum = checksum(framed, Header.Bank, framed.length)
  for (let byte = 0; byte < 4; byte++) framed[Header.Checksum + byte] = sum >> (8 * byte)
  return framed
}

function keyOfPart(record: SavedRecord, bank: number, part: number): string {
  return part ? `${record.key}.${bank}${part}` : record.key
}

function areEqual(a: Buffer, b: Buffer): boolean {
  if (a.length !== b.length) return false
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false
  return true
}
