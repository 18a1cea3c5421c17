import type { Shell } from "../engine/cartridge"
import { GameInHand } from "../engine/game-in-hand"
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

  async end(): Promise<void> {
    this.stage.gameInHand = undefined
    await this.stage.vault.discard(this.slot)
  }

  override isUnderWay(): boolean {
    return this.escape.steps > 0
  }

  protected override pack(): Buffer {
    this.setClock(this.isClockRunning)
    return this.slot.packEscape(this.escape)
  }
}
