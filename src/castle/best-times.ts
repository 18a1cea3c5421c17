import { setWord, wordAt } from "../engine/bytes"
import { SavedRecord } from "../engine/saved-record"

enum Entry {
  CastleId = 0,
  Seconds = 4,
  Bytes = 8,
}

/** More castles than an image can hold. Beyond it, the one whose time is oldest goes. */
const MAX_BYTES = 24 * Entry.Bytes

/** The quickest escape from each castle, the latest to be bettered first. */
export class BestTimes extends SavedRecord {
  constructor() {
    super("escapes", "Castle times", 1)
  }

  override isValid(): boolean {
    return this.data.length % Entry.Bytes === 0
  }

  /** 0 for a castle that has not been escaped. */
  secondsIn(castleId: number): number {
    return wordAt(this.data, this.entryOf(castleId) + Entry.Seconds)
  }

  /** The record's data, with this time in the place of any other for that castle. */
  withTime(castleId: number, seconds: number): Buffer {
    const at = Math.min(this.entryOf(castleId), MAX_BYTES - Entry.Bytes)
    const data = Buffer.alloc(Math.max(this.data.length, at + Entry.Bytes))
    data.set(this.data, 0)
    data.set(this.data.slice(0, at), Entry.Bytes)
    setWord(data, Entry.CastleId, castleId)
    setWord(data, Entry.Seconds, seconds)
    return data
  }

  /** Where the castle's entry is, or else the end. */
  private entryOf(castleId: number): number {
    let at = 0
    while (at < this.data.length && wordAt(this.data, at) !== castleId) at += Entry.Bytes
    return at
  }
}
