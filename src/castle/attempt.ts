import type { Shell } from "../engine/cartridge"
import { GameInHand } from "../engine/game-in-hand"
import type { BestTimes } from "./best-times"
import type { Escape } from "./escape"
import type { SavedEscape } from "./saved-escape"

/** One escape in the player's hands, with its clock. */
export class Attempt extends GameInHand<SavedEscape> {
  private isClockRunning = false
  private readAtMs = 0

  constructor(
    shell: Shell,
    slot: SavedEscape,
    readonly escape: Escape,
    private readonly times: BestTimes,
  ) {
    super(shell, slot)
  }

  /** Brings the escape's time up to date, and starts or stops the clock. */
  setClock(runs: boolean): void {
    const nowMs = this.stage.attendedMs() | 0
    if (this.isClockRunning) this.escape.elapsedMs += (nowMs - this.readAtMs) | 0
    this.readAtMs = nowMs
    this.isClockRunning = runs
  }

  /** At least 1. */
  seconds(): number {
    return (this.escape.elapsedMs / 1000) | 0 || 1
  }

  /** Once the hero is out. Returns whether no escape from this castle was quicker. */
  async end(): Promise<boolean> {
    const vault = this.stage.vault
    const id = this.escape.castle.id
    this.setClock(false)
    const seconds = this.seconds()
    const isBest = seconds <= (this.times.secondsIn(id) || seconds)
    this.stage.gameInHand = undefined
    // The time goes first, so that a power cut cannot lose both it and the save.
    if (isBest) await vault.save(this.times, this.times.withTime(id, seconds))
    await vault.discard(this.slot)
    return isBest
  }

  override isUnderWay(): boolean {
    return this.escape.steps > 0
  }

  protected override pack(): Buffer {
    this.setClock(this.isClockRunning)
    return this.slot.packEscape(this.escape)
  }
}
