// A terminal never says that a key has come up. So each counts as down for a moment, which the key's
// own repeats renew, and a game that asks `isDown` can be played.
import type { Button, Player } from "../../hal/buttons"
import type { VmHost } from "../vm/vm-host"

/** Longer than the gap between a key's repeats, and too short for the stage to add its own. */
export const HOLD_MS = 120

type Host = Pick<VmHost, "nowMs" | "setButton">

export class HeldButtons {
  /** Only the latest key repeats. */
  private held: { button: Button; owner: Player; host: Host; untilMs: number } | undefined

  press(host: Host, button: Button, owner: Player): void {
    this.release()
    host.setButton(button, true, owner)
    this.held = { button, owner, host, untilMs: host.nowMs + HOLD_MS }
  }

  releaseIfDue(): void {
    if (this.held && this.held.host.nowMs >= this.held.untilMs) this.release()
  }

  private release(): void {
    this.held?.host.setButton(this.held.button, false, this.held.owner)
    this.held = undefined
  }
}
