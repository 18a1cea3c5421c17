import { setWord, wordAt } from "../../engine/bytes"
import { SavedRecord } from "../../engine/saved-record"
import type { PackedMazes } from "../rules/packed-mazes"
import { Medal } from "../rules/umpire"

const FORMAT_VERSION = 2

/** Version 1 ends where the entries start. */
enum Layout {
  ClearedInRelease1,
  Entries,
}

enum Entry {
  Medal = 0,
  LevelId = 1,
  Bytes = 5,
}

/** More than an image can hold. Beyond it, the oldest entry goes. */
const MAX_ENTRIES = 120
const LEVELS_IN_RELEASE_1 = 16

/** The best medal won on each level, which follows the level when others are added or removed. */
export class Progress extends SavedRecord {
  constructor() {
    super("progress", "Maze progress", FORMAT_VERSION)
  }

  override isValid(): boolean {
    return this.data.length % Entry.Bytes === Layout.Entries
  }

  medal(mazes: PackedMazes, level: number): Medal {
    if (!this.data.length) return Medal.None
    const at = this.entryOf(mazes.id(level))
    return at < this.data.length ? this.data[at + Entry.Medal] : this.release1Medal(mazes, level)
  }

  /** The record's data, with that medal unless it has a better one. */
  withMedal(mazes: PackedMazes, level: number, medal: Medal): Buffer {
    if (medal <= this.medal(mazes, level)) return this.data
    const at = this.entryOf(mazes.id(level))
    const data = Buffer.alloc(Math.max(this.data.length, at + Entry.Bytes))
    data.set(this.data, 0)
    data[at + Entry.Medal] = medal
    setWord(data, at + Entry.LevelId, mazes.id(level))
    return at < MAX_ENTRIES * Entry.Bytes ? data : withoutOldestEntry(data)
  }

  /** That release had no medals, and only counted Maze's levels as they were cleared. */
  private release1Medal(mazes: PackedMazes, level: number): Medal {
    const wasCounted = mazes.firstOwnLevel === LEVELS_IN_RELEASE_1 && level < LEVELS_IN_RELEASE_1
    return wasCounted && level < this.data[Layout.ClearedInRelease1] ? Medal.Bronze : Medal.None
  }

  /** Where the level's entry is, or else would go. A native search for the id's first byte beats a loop. */
  private entryOf(id: number): number {
    const data = this.data
    for (let at = data.indexOf(id & 0xff); at >= 0; at = data.indexOf(id & 0xff, at + 1))
      if (at % Entry.Bytes === Layout.Entries + Entry.LevelId && wordAt(data, at) === id)
        return at - Entry.LevelId
    return data.length || Layout.Entries
  }
}

function withoutOldestEntry(data: Buffer): Buffer {
  const rest = data.slice(Entry.Bytes)
  rest[Layout.ClearedInRelease1] = data[Layout.ClearedInRelease1]
  return rest
}
