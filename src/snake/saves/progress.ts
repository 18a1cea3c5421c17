import { setWord, wordAt } from "../../engine/bytes"
import { SavedRecord } from "../../engine/saved-record"
import type { PackedMazes } from "../rules/packed-mazes"

export enum Medal {
  None,
  Bronze,
  Silver,
  Gold,
}

const FORMAT_VERSION = 2
/** A medal, then a level's id. */
const ENTRY_BYTES = 5
/** More than an image can hold. Beyond it, the oldest entry goes. */
const MAX_ENTRIES = 120
/** Version 1 was one byte, which counted these levels as they were cleared. Entries follow it. */
const COUNTED_LEVELS = 16

/** The best medal won on each level, which follows the level when others are added or removed. */
export class Progress extends SavedRecord {
  constructor() {
    super("progress", "Maze progress", FORMAT_VERSION)
  }

  override isValid(): boolean {
    return this.data.length % ENTRY_BYTES === 1
  }

  medal(mazes: PackedMazes, level: number): Medal {
    const at = this.offsetOf(mazes.id(level))
    if (at < this.data.length) return this.data[at]
    const wasCounted = mazes.firstOwnLevel === COUNTED_LEVELS && level < COUNTED_LEVELS
    return wasCounted && level < this.data[0] ? Medal.Bronze : Medal.None
  }

  /** The record's data, with that medal unless it has a better one. */
  withMedal(mazes: PackedMazes, level: number, medal: Medal): Buffer {
    if (medal <= this.medal(mazes, level)) return this.data
    const at = this.offsetOf(mazes.id(level))
    const data = Buffer.alloc(Math.max(this.data.length, at + ENTRY_BYTES))
    data.set(this.data, 0)
    data[at] = medal
    setWord(data, at + 1, mazes.id(level))
    if (at < MAX_ENTRIES * ENTRY_BYTES) return data
    data[ENTRY_BYTES] = data[0]
    return data.slice(ENTRY_BYTES)
  }

  /** Of the level's entry, or else of where it would go. */
  private offsetOf(id: number): number {
    const data = this.data
    for (let at = data.indexOf(id & 0xff); at >= 0; at = data.indexOf(id & 0xff, at + 1))
      if (at % ENTRY_BYTES === 2 && wordAt(data, at) === id) return at - 1
    return data.length || 1
  }
}
