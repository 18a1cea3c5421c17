import type { Speaker } from "../../hal/handheld"

/** A rest has this pitch, since a zero would end the string. */
export const REST_HZ = 1
/** It keeps two equal notes apart. */
const GAP_MS = 5

/** Plays one tune at a time. The stage starts each note in the time between frames. */
export class Jukebox {
  /** When the next note is due, or 0 in silence. */
  dueMs = 0
  enabled = true
  private tune = ""
  private position = 0

  constructor(private readonly speaker: Speaker) {}

  /** Takes any game's `Tune`: a string, which stays in flash, with the hertz and milliseconds of each note as character codes. */
  play(tune: string): void {
    if (!this.enabled) return
    this.tune = tune
    this.position = 0
    this.dueMs = 1
  }

  async startDueNote(nowMs: number): Promise<void> {
    if (!this.dueMs || this.dueMs > nowMs) return
    const hz = this.tune.charCodeAt(this.position++)
    const durationMs = this.tune.charCodeAt(this.position++)
    this.dueMs = this.position < this.tune.length ? nowMs + durationMs : 0
    if (hz !== REST_HZ) await this.speaker.tone(hz, durationMs - GAP_MS)
  }
}
