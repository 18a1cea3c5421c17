import type { Archive } from "../../engine/archive"
import { MAX_SPEED } from "../rules/setup"
import { UNRANKED } from "../scoreboards/scoreboard"
import { describeInitials } from "./options"

const TABLE_SIZE = 5

export interface ScoreEntry {
  initials: string
  score: number
  speed: number
  wraps: boolean
  assisted: boolean
}

/** One mode's top five, best first. */
export class ScoreTable {
  readonly entries: ScoreEntry[] = []

  /** Returns the entry's place from 0, or UNRANKED. An equal score does not displace an older one. */
  add(entry: ScoreEntry): number {
    const entries = this.entries
    let place = entries.length
    while (place > 0 && entries[place - 1].score < entry.score) place--
    if (!entry.score || place === TABLE_SIZE) return UNRANKED
    for (let index = Math.min(entries.length, TABLE_SIZE - 1); index > place; index--)
      entries[index] = entries[index - 1]
    entries[place] = entry
    return place
  }

  describe(archive: Archive): void {
    const count = archive.int(this.entries.length, 0, TABLE_SIZE)
    for (let place = 0; place < count; place++) {
      const entry = this.entries[place] || ({ initials: "" } as ScoreEntry)
      this.entries[place] = entry
      entry.initials = describeInitials(archive, entry.initials)
      entry.score = archive.count(entry.score)
      entry.speed = archive.int(entry.speed, 1, MAX_SPEED)
      entry.wraps = archive.flag(entry.wraps)
      entry.assisted = archive.flag(entry.assisted)
      archive.require(!place || entry.score <= this.entries[place - 1].score)
    }
  }
}

export function newScoreTable(): ScoreTable {
  return new ScoreTable()
}
