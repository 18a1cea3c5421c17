import { wordAt } from "../engine/bytes"
import { Slot } from "../engine/game-in-hand"
import type { Castles } from "./castle"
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
    const index = this.castles.find(wordAt(this.data, 0))
    this.summary = index < 0 ? "A missing castle" : this.castles.name(index)
    return index < 0 || !!this.restore()
  }

  /** Returns undefined if its castle is not installed. */
  restore(): Escape | undefined {
    const index = this.castles.find(wordAt(this.data, 0))
    if (index < 0) return undefined
    const escape = new Escape(this.castles.load(index))
    return escape.restore(this.data) ? escape : undefined
  }
}
