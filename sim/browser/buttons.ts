import { Button } from "../../hal/buttons"
import type { Player, VmHost } from "../vm/vm-host"

/** Where presses go, if anywhere just now. */
export type Target = () => VmHost | undefined

interface Hold {
  button: Button
  player: Player
}

/** Merges keys, touches and gamepads: a button is down while any of them holds it. */
export class HeldButtons {
  private readonly holds = new Map<string, Hold>()

  /** `onPress` may take a press for itself, by returning true. */
  constructor(
    private readonly target: Target,
    private readonly onPress: () => boolean,
  ) {}

  isHolding(holder: string): boolean {
    return this.holds.has(holder)
  }

  /** `holder` names a key, a finger or a part of a pad. With no button, it lets go. */
  hold(holder: string, button: Button | undefined, owner: Player = 1): void {
    const before = this.holds.get(holder)
    if (before?.button === button) return
    this.holds.delete(holder)
    if (before) this.report(before)
    if (!button) return
    const hold = { button, player: this.target()?.playerFor(button, owner) ?? 1 }
    this.holds.set(holder, hold)
    if (!this.onPress()) this.report(hold)
  }

  /** A key that is let go in another window never reports it. A pad does. */
  releaseKeys(): void {
    for (const holder of this.holds.keys())
      if (!holder.startsWith("pad")) this.hold(holder, undefined)
  }

  private report({ button, player }: Hold): void {
    const down = [...this.holds.values()].some(
      (hold) => hold.button === button && hold.player === player,
    )
    if (player === 1)
      document.querySelector(`[data-button="${Button[button]}"]`)?.classList.toggle("down", down)
    this.target()?.setButton(button, down, player)
  }
}
