import { SavedRecord } from "../engine/vault"
import type { Castles } from "./castle"
import { Escape } from "./escape"

const FORMAT_VERSION = 1

export class SavedEscape extends SavedRecord {
  /** It is loaded on first use, to keep it off the start-up path. */
  loaded = false

  constructor(readonly castles: Castles) {
    super("castle", "Saved castle", FORMAT_VERSION)
  }

  /** A save from a castle that is not installed is sound. It is only not offered. */
  override accept(data: Buffer): boolean {
    return this.castleOf(data) < 0 || !!this.restore(data)
  }

  canContinue(): boolean {
    return this.castleOf(this.data) >= 0
  }

  restore(data: Buffer): Escape | undefined {
    const escape = new Escape(this.castles.load(this.castleOf(data)))
    return escape.restore(data) ? escape : undefined
  }

  /** A save starts with its castle's id. */
  private castleOf(data: Buffer): number {
    return data.length
      ? this.castles.ids.indexOf(data[0] | (data[1] << 8) | (data[2] << 16) | (data[3] << 24))
      : -1
  }
}
