// Versioned, checksummed records on top of Storage. docs/formats.md has the layout.
import { MAX_VALUE_BYTES, type Storage } from "../../hal/handheld"
import { type Described, UNSAVABLE } from "./archive"
import { areEqual, halfWordAt, setWord, wordAt } from "./bytes"
import { checksum } from "./checksum"
import { NO_DATA, type SavedRecord, Trouble, type ValueRecord } from "./saved-record"

enum Header {
  Version = 0,
  Checksum = 1,
  Bank = 5,
  Length = 6,
  Bytes = 8,
}

const MAX_RECORD_BYTES = 10 * MAX_VALUE_BYTES

/** Loads and saves records. A game has it as `stage.vault`. */
export class Vault {
  /** Whether a read or a write has failed since power-on. */
  hasFailed = false
  /** Whether the player has been told so. */
  failureShown = false

  constructor(private readonly storage: Storage) {}

  /** The console does this for a cartridge's `records` at power-on. */
  async load(record: SavedRecord): Promise<void> {
    // A dead store takes long to time out, so it is asked only once.
    record.trouble = this.hasFailed ? Trouble.Unreachable : await this.read(record)
    if (!record.trouble && record.data.length && !record.isValid()) record.trouble = Trouble.Damaged
    record.isStored = !record.trouble
    if (record.trouble) record.data = NO_DATA
    if (record.trouble === Trouble.Unreachable) this.hasFailed = true
  }

  /** Writes `data` as the record's newest version. Returns whether storage now holds it. What `pack` refused changes nothing. */
  async save(record: SavedRecord, data: Buffer): Promise<boolean> {
    if (data === UNSAVABLE) return false
    // Each write wears the flash, and is a moment at which a power cut can do harm.
    if (record.isStored && areEqual(data, record.data)) return true
    record.data = data
    record.dataVersion = record.version
    record.isStored = !record.trouble && (await this.write(record))
    if (!record.isStored && !record.trouble) this.hasFailed = true
    return record.isStored
  }

  /** Packs and saves a value. Returns whether storage now holds it. */
  async saveValue<Value extends Described>(
    record: ValueRecord<Value>,
    value: Value,
  ): Promise<boolean> {
    // A value that is still as it was, even one that was never stored, needs no write.
    const data = record.pack(value)
    return (
      (record.isStored && areEqual(data, record.pack(record.read()))) ||
      (await this.save(record, data))
    )
  }

  /** Erases a record. */
  async discard(record: SavedRecord): Promise<void> {
    await this.save(record, NO_DATA)
  }

  private async write(record: SavedRecord): Promise<boolean> {
    const lastPart = ((Header.Bytes + record.data.length - 1) / MAX_VALUE_BYTES) | 0
    const bank = lastPart && !record.bank ? 1 : 0
    const framed = record.data.length ? frame(record, bank) : record.data
    // The first part goes last. Until it is written, the old one still points at the old bank.
    for (let part = lastPart; part >= 0; part--) {
      const offset = part * MAX_VALUE_BYTES
      const value = framed.slice(offset, Math.min(offset + MAX_VALUE_BYTES, framed.length))
      if (!(await this.storage.write(keyOfPart(record, bank, part), value))) return false
    }
    // All the records share 8 KB, so the old parts give their room back.
    for (let part = record.lastPart; part; part--)
      await this.storage.write(keyOfPart(record, record.bank, part), NO_DATA)
    noteParts(record, bank, lastPart)
    return true
  }

  /** Sets the record's data if storage has any that is whole. Unlike `load`, it does not judge it. */
  async read(record: SavedRecord): Promise<Trouble> {
    const first = await this.storage.read(record.key)
    if (!first) return Trouble.Unreachable
    if (!first.length) return Trouble.None
    const version = first[Header.Version]
    if (version > record.version) return Trouble.Newer
    const length = Header.Bytes + halfWordAt(first, Header.Length)
    if (!version || length > MAX_RECORD_BYTES) return Trouble.Damaged

    const framed = Buffer.alloc(length)
    let part = 0
    for (; part * MAX_VALUE_BYTES < length; part++) {
      const offset = part * MAX_VALUE_BYTES
      const value = part
        ? await this.storage.read(keyOfPart(record, first[Header.Bank], part))
        : first
      if (!value) return Trouble.Unreachable
      if (value.length !== Math.min(MAX_VALUE_BYTES, length - offset)) return Trouble.Damaged
      framed.set(value, offset)
    }
    if (wordAt(framed, Header.Checksum) !== checksumOf(framed)) return Trouble.Damaged
    record.data = framed.slice(Header.Bytes)
    record.dataVersion = version
    noteParts(record, first[Header.Bank], part - 1)
    return Trouble.None
  }
}

function noteParts(record: SavedRecord, bank: number, lastPart: number): void {
  if (!lastPart && !record.lastPart) return
  record.bank = bank
  record.lastPart = lastPart
}

function frame(record: SavedRecord, bank: number): Buffer {
  const length = record.data.length
  const framed = Buffer.alloc(Header.Bytes + length)
  framed[Header.Version] = record.version
  framed[Header.Bank] = bank
  framed[Header.Length] = length
  framed[Header.Length + 1] = length >> 8
  framed.set(record.data, Header.Bytes)
  setWord(framed, Header.Checksum, checksumOf(framed))
  return framed
}

/** Adding the version means that a damaged one cannot pass for an older one. Version 1 adds nothing. */
function checksumOf(framed: Buffer): number {
  return checksum(framed, Header.Bank, framed.length) ^ (framed[Header.Version] - 1)
}

function keyOfPart(record: SavedRecord, bank: number, part: number): string {
  return part ? `${record.key}.${bank}${part}` : record.key
}
