import { wordAt } from "../engine/bytes"
import { SavedRecord } from "../engine/saved-record"
import type { Castle, Castles } from "./castle"
import { Escape } from "./escape"

const FORMAT_VERSION = 1

export class SavedEscape extends SavedRecord {
  constructor(readonly castles: Castles) {
    super("castle", "Saved castle", FORMAT_VERSION)
  }

  /** A save from a castle that is not installed is sound. It is only not offered. */
  override isValid(): boolean {
    return this.castleIndex() < 0 || !!this.restore()
  }

  /** Call only if its castle is installed. */
  restore(): Escape | undefined {
    const escape = new Escape(this.castles.load(this.castleIndex()) as Castle)
    return escape.restore(this.data) ? escape : undefined
  }

  /** Of the castle whose id the save starts with, or -1. */
  castleIndex(): number {
    for (let index = 0; ; index++) {
      const castle = this.castles.load(index)
      if (!castle) return -1
      if (castle.id === wordAt(this.data, 0)) return index
    }
  }
}
