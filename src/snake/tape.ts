import type { Archive } from "../engine/archive"
import { Input } from "./rules/game"
import type { Recorder } from "./session"

/** An entry is two bytes: the ticks since the entry before, then an Input. */
export const ENTRY_BYTES = 2
export const MAX_GAP_TICKS = 255
export const TAPE_ENTRIES = 1000
const MAX_INPUT = 255

/** Records a game into a buffer of fixed size, for "watch again". */
export class Tape implements Recorder {
  readonly entries: Buffer = Buffer.alloc(TAPE_ENTRIES * ENTRY_BYTES)
  /** In bytes. */
  end = 0
  overflowed = false

  /** `origin` is the saved game from which the recording starts, after `lastTick` ticks. */
  constructor(
    readonly origin: Buffer,
    private lastTick: number,
  ) {}

  record(tick: number, input: number): void {
    let gap = tick - this.lastTick
    this.lastTick = tick
    // A long pause would otherwise fill the tape, one second at a time.
    const previous = this.end && !gap ? this.entries[this.end - 1] : Input.Nothing
    const seconds = input - Input.PausedSeconds
    if (seconds > 0 && previous > Input.PausedSeconds && previous + seconds <= MAX_INPUT) {
      this.entries[this.end - 1] = previous + seconds
      return
    }
    for (; gap > MAX_GAP_TICKS; gap -= MAX_GAP_TICKS) this.append(MAX_GAP_TICKS, Input.Nothing)
    this.append(gap, input)
  }

  private append(gap: number, input: number): void {
    if (this.end === this.entries.length) this.overflowed = true
    else {
      this.entries[this.end++] = gap
      this.entries[this.end++] = input
    }
  }
}

/** What a replay file needs to know besides the tape. */
export class TapeEnding {
  complete = false
  ticks = 0
  hash = 0

  describe(archive: Archive): void {
    this.complete = archive.flag(this.complete)
    this.ticks = archive.count(this.ticks)
    this.hash = archive.word(this.hash)
  }
}
