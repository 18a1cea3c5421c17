import { Archive } from "../engine/archive"
import { wordAt } from "../engine/bytes"
import { Slot } from "../engine/slot"
import type { Castles } from "./castle"
import { Escape } from "./escape"

const FORMAT_VERSION = 2
const SERIAL_BYTES = 4
const MAX_SAVE_BYTES = 1500

export class SavedEscape extends Slot {
  constructor(
    key: string,
    private readonly castles: Castles,
  ) {
    super(key, "Saved castle", FORMAT_VERSION)
  }

  /** A save from a castle that is not installed is sound, since that may come back. */
  override isValid(): boolean {
    const index = this.castleIndex()
    this.summary = index < 0 ? "A missing castle" : this.castles.name(index)
    return !!this.unpackEscape() || index < 0
  }

  packEscape(escape: Escape): Buffer {
    const archive = new Archive(Buffer.alloc(MAX_SAVE_BYTES), false, FORMAT_VERSION)
    this.summary = this.castles.name(this.castles.find(escape.castle.id))
    archive.count(this.serial)
    escape.describe(archive)
    return archive.written()
  }

  /** Call with the data at hand. Returns undefined if its castle is not installed. */
  unpackEscape(): Escape | undefined {
    const archive = new Archive(this.data, true, this.dataVersion)
    if (archive.version > 1) this.serial = archive.count(0)
    const index = this.castleIndex()
    if (index < 0) return undefined
    const escape = new Escape(this.castles.load(index))
    escape.describe(archive)
    return archive.wasValid() ? escape : undefined
  }

  private castleIndex(): number {
    return this.castles.find(wordAt(this.data, this.dataVersion > 1 ? SERIAL_BYTES : 0))
  }
}
