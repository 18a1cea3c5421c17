// Turns a terminal's bytes into keys. A terminal reports no releases, and may split a sequence
// over several reads, so some keys are known only once a little time has passed.

export const ESCAPE = "\x1b"
/** How long an Esc may wait to become an arrow, and the start of an arrow to be finished. */
const ESCAPE_WAIT_MS = 100
const SEQUENCE_WAIT_MS = 1000
/** A held key repeats after at most the first of these, and then at least every second one. */
const REPEAT_DELAY_MS = 800
const REPEAT_GAP_MS = 110

/* eslint-disable no-control-regex -- escape sequences are the point */
const KEY = /\x1b\[[\d;]*[@-~]|\x1bO[A-Z]|./gsu
const UNFINISHED = /\x1b(\[[\d;]*|O)?$/
/* eslint-enable no-control-regex */

export class KeyReader {
  private unfinished = ""
  private unfinishedAtMs = 0
  private last = { key: "", atMs: -Infinity }
  /** Whether `last` is either a second tap or a held key's first repeat. What follows will tell. */
  private isLastInDoubt = false

  /** `repeats` says whether a key should count again while it is held. */
  constructor(private readonly repeats: (key: string) => boolean) {}

  /** The keys that are certain by now. Call it with no input too, as time passes. */
  read(input: string, nowMs: number): string[] {
    const keys = this.split(input, nowMs).flatMap((key) => this.withoutRepeats(key, nowMs))
    if (!this.isLastInDoubt || nowMs - this.last.atMs <= REPEAT_GAP_MS) return keys
    this.isLastInDoubt = false
    return [...keys, this.last.key]
  }

  private split(input: string, nowMs: number): string[] {
    const text = this.unfinished + input
    if (input) this.unfinishedAtMs = nowMs
    const waitMs = text === ESCAPE ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS
    if (nowMs - this.unfinishedAtMs >= waitMs) {
      this.unfinished = ""
      return text === ESCAPE ? [ESCAPE] : []
    }
    this.unfinished = UNFINISHED.exec(text)?.[0] ?? ""
    return text.slice(0, text.length - this.unfinished.length).match(KEY) ?? []
  }

  private withoutRepeats(key: string, nowMs: number): string[] {
    const gapMs = key === this.last.key && !this.repeats(key) ? nowMs - this.last.atMs : Infinity
    const earlier = this.isLastInDoubt && gapMs > REPEAT_GAP_MS ? [this.last.key] : []
    this.last = { key, atMs: nowMs }
    this.isLastInDoubt = gapMs > REPEAT_GAP_MS && gapMs <= REPEAT_DELAY_MS
    return gapMs > REPEAT_DELAY_MS ? [...earlier, key] : earlier
  }
}
