import { wordAt } from "../engine/bytes"
import { Passage } from "../engine/passage"
import { Slot } from "../engine/run"
import type { Castle, Castles } from "./castle"
import { Escape } from "./escape"

const FORMAT_VERSION = 1

export class SavedEscape extends Slot {
  constructor(
    key: string,
    private readonly castles: Castles,
  ) {
    super(key, "Saved castle", FORMAT_VERSION)
  }

  /** A save from a castle that is not installed is sound, since that may come back. */
  override isValid(): boolean {
    const index = indexOfCastle(this.castles, wordAt(this.data, 0))
    this.summary = index < 0 ? "A missing castle" : new Passage(this.castles.names, 0).line(index)
    return index < 0 || !!this.restore()
  }

  /** Returns undefined if its castle is not installed. */
  restore(): Escape | undefined {
    const index = indexOfCastle(this.castles, wordAt(this.data, 0))
    if (index < 0) return undefined
    const escape = new Escape(this.castles.load(index) as Castle)
    return escape.restore(this.data) ? escape : undefined
  }
}

function indexOfCastle(castles: Castles, id: number): number {
  for (let index = 0; ; index++) {
    const castle = castles.load(index)
    if (!castle) return -1
    if (castle.id === id) return index
  }
}
