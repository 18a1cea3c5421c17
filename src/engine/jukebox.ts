import type { Speaker } from "../../hal/handheld"

/** A rest has this pitch, since a zero would end the string. */
export const REST_HZ = 1
/** It keeps two equal notes apart. */
const GAP_MS = 5
/** A loop makes up lateness of up to this, so that slow frames do not drag its tempo. */
const MAX_CATCH_UP_MS = 40
/** How often a silenced loop looks whether it may go on. */
const HUSHED_POLL_MS = 100

/** Plays one tune at a time. The stage starts each note in the time between frames. */
export class Jukebox {
  /** When the next note is due, or 0 in silence. */
  dueMs = 0
  /** The console's Sound option. */
  enabled = true
  /** The tune that is looping, if any. */
  looped?: string
  private tune = ""
  private position = 0
  private loopPosition!: number

  constructor(private readonly speaker: Speaker) {}

  /**
   * Plays a tune once, in place of any other. A loop waits for it, and then goes on. It takes any
   * game's `Tune`: a string, which stays in flash, with the hertz and milliseconds of each note as character codes.
   */
  play(tune: string): void {
    if (!this.enabled) return
    this.tune = tune
    this.position = 0
    this.dueMs = 1
  }

  /**
   * Plays a tune over and over, through changes of scene, until `stopLoop` or `shell.showMenu`. It is
   * silent while the player is away or the sound is off. The tune that is looping already just goes on.
   * @devsWhenUsed
   */
  loop(tune: string): void {
    if (tune === this.looped) return
    const jukebox = this
    this.looped = tune
    this.loopPosition = 0
    this.dueMs = this.dueMs || 1
    // Put in place only now, so that an image with no loop holds no code for one.
    this.startDueNote = async (nowMs: number, awaySinceMs?: number): Promise<void> =>
      await jukebox.startLoopNote(nowMs, !!awaySinceMs || !jukebox.enabled)
  }

  /**
   * Ends the loop with the note that is sounding.
   * @devsWhenUsed
   */
  stopLoop(): void {
    this.looped = undefined
  }

  /** The stage calls this. The second time is 0 unless it is suspended. */
  async startDueNote(nowMs: number, _awaySinceMs?: number): Promise<void> {
    if (!this.dueMs || this.dueMs > nowMs) return
    const hz = this.tune.charCodeAt(this.position++)
    const durationMs = this.tune.charCodeAt(this.position++)
    this.dueMs = this.position < this.tune.length ? nowMs + durationMs : 0
    if (hz !== REST_HZ) await this.speaker.tone(hz, durationMs - GAP_MS)
  }

  /**
   * The next note of an effect, or else of the loop.
   * @devsWhenUsed
   */
  private async startLoopNote(nowMs: number, isHushed: boolean): Promise<void> {
    if (!this.dueMs || this.dueMs > nowMs) return
    let tune = this.tune
    let at = this.position
    if (at < tune.length) this.position += 2
    else if (this.looped && !isHushed) {
      tune = this.looped
      at = this.loopPosition
      this.loopPosition = (at + 2) % tune.length
    } else {
      this.dueMs = this.looped ? nowMs + HUSHED_POLL_MS : 0
      return
    }
    const hz = tune.charCodeAt(at)
    const durationMs = tune.charCodeAt(at + 1)
    const lateMs = nowMs - this.dueMs
    const leftMs = durationMs - (lateMs > MAX_CATCH_UP_MS ? 0 : Math.min(lateMs, durationMs >> 1))
    this.dueMs = nowMs + leftMs
    if (hz !== REST_HZ) await this.speaker.tone(hz, leftMs - GAP_MS)
  }
}
