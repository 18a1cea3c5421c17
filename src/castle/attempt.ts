import type { Shell } from "../engine/cartridge"
import { Run, type Slot } from "../engine/game-in-hand"
import type { Escape } from "./escape"

/** One escape in the player's hands, with its clock. */
export class Attempt extends Run {
  /** When the clock was last read, or 0 while it is stopped. */
  private readAtMs = 0

  constructor(
    shell: Shell,
    slots: Slot[],
    slot: Slot | undefined,
    readonly escape: Escape,
    private readonly castleName: string,
  ) {
    super(shell, slots, slot)
  }

  /** Brings the escape's time up to date, and starts or stops the clock. */
  setClock(runs: boolean): void {
    const nowMs = this.stage.clock.nowMs() | 0
    if (this.readAtMs) this.escape.elapsedMs += (nowMs - this.readAtMs) | 0
    this.readAtMs = runs ? nowMs : 0
  }

  protected override isUnderWay(): boolean {
    return this.escape.steps > 0
  }

  protected override packFor(slot: Slot): Buffer {
    this.setClock(false)
    slot.summary = this.castleName
    return this.escape.save()
  }
}
