import { type Described, pack, unpack } from "./archive"

const MAX_VALUE_RECORD_BYTES = 64

export const NO_DATA: Buffer = Buffer.alloc(0)

/** Why a record could not be loaded. */
export enum Trouble {
  None,
  Damaged,
  Newer,
  Unreachable,
}

/** One thing worth keeping, such as a table of scores. Damage to one record costs no other. */
export class SavedRecord {
  /** Empty if there is none. */
  data: Buffer = NO_DATA
  /** The version in which `data` was written. */
  dataVersion = 0
  /** Whether storage holds `data`. */
  isStored = false
  /** While there is trouble, what is in storage stays untouched and changes live in memory. */
  trouble: Trouble = Trouble.None
  // Most records fit under their own key, and spare the heap these two.
  /** Which of two sets of keys holds the bytes that do not. */
  bank!: number
  /** The last of those keys in use. */
  lastPart!: number

  constructor(
    public key: string,
    /** What the player would call it. */
    readonly title: string,
    /** The newest version of this kind of record. Every older one must stay readable. */
    readonly version: number,
  ) {}

  /** Checks `data` once it is loaded. */
  isValid(): boolean {
    return true
  }
}

/** A small value, kept packed: an object costs the heap 16 bytes a field. */
export class ValueRecord<Value extends Described> extends SavedRecord {
  constructor(
    key: string,
    title: string,
    version: number,
    protected readonly create: () => Value,
  ) {
    super(key, title, version)
  }

  override isValid(): boolean {
    return unpack(this.create(), this.data, this.dataVersion)
  }

  /** A copy of the stored value, or a new value if there is none. */
  read(): Value {
    const value = this.create()
    if (this.data.length) unpack(value, this.data, this.dataVersion)
    return value
  }

  pack(value: Value): Buffer {
    return pack(value, MAX_VALUE_RECORD_BYTES, this.version)
  }
}

/** A value that is always at hand, such as options. `vault.saveValue(record, record.value)` stores it. */
export class LiveRecord<Value extends Described> extends ValueRecord<Value> {
  value: Value = this.read()

  override isValid(): boolean {
    const isValid = unpack(this.value, this.data, this.dataVersion)
    if (!isValid) this.value = this.create()
    return isValid
  }
}
