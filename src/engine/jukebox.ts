import type { Speaker } from "../../hal/handheld"
import { type Tune, TUNES } from "../generated/tunes"

const NOTE_BYTES = 3

/** Plays one tune at a time. The stage starts each note in the time between frames. */
export class Jukebox {
  /** When the next note is due, or 0 in silence. */
  dueMs = 0
  enabled = true
  private position = 0

  constructor(private readonly speaker: Speaker) {}

  play(tune: Tune): void {
    if (!this.enabled) return
    this.position = tune
    this.dueMs = 1
  }

  async startDueNote(nowMs: number): Promise<void> {
    if (!this.dueMs || this.dueMs > nowMs) return
    const at = this.position
    const hz = TUNES[at] | (TUNES[at + 1] << 8)
    const durationMs = 10 * TUNES[at + 2]
    this.position = at + NOTE_BYTES
    this.dueMs = TUNES[at + NOTE_BYTES + 2] ? nowMs + durationMs : 0
    // The short gap keeps two equal notes apart.
    if (hz) await this.speaker.tone(hz, durationMs - 5)
  }
}
