import { Button, Player } from "../../hal/buttons"
import type { VmHost } from "../vm/vm-host"

/** A program on the VM, or something of the page's own that answers the buttons. */
export type Controlled = Pick<VmHost, "status" | "setButton"> & Partial<Pick<VmHost, "type">>

/** Where presses go, if anywhere just now. */
export type Target = () => Controlled | undefined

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
  hold(holder: string, button: Button | undefined, player: Player = Player.One): void {
    const before = this.holds.get(holder)
    if (before?.button === button) return
    this.holds.delete(holder)
    if (before) this.report(before)
    if (!button) return
    const hold = { button, player }
    this.holds.set(holder, hold)
    if (!this.onPress()) this.report(hold)
  }

  /** A key that is let go in another window never reports it. A pad does. */
  releaseKeys(): void {
    for (const holder of this.holds.keys())
      if (!holder.startsWith("pad")) this.hold(holder, undefined)
  }

  private report({ button, player }: Hold): void {
    const holds = [...this.holds.values()].filter((hold) => hold.button === button)
    const isForTwo = this.target()?.status.steerers === 2
    const isLit = holds.some((hold) => hold.player === Player.One || !isForTwo)
    document.querySelector(`[data-button="${Button[button]}"]`)?.classList.toggle("down", isLit)
    const down = holds.some((hold) => hold.player === player)
    this.target()?.setButton(button, down, player)
  }
}
