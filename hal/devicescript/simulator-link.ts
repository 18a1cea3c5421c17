import * as ds from "@devicescript/core"
import { ALL_BUTTONS, Button, Buttons, DIRECTIONS, SECOND_PLAYER_SHIFT } from "../buttons"
import type { Clock, Handheld } from "../handheld"
import { HostControls, HostEvent, type LinkedStage } from "../link"
import { onPacket } from "./natives"

const POLL_INTERVAL_MS = 8

export async function share(topic: string, data: Buffer): Promise<void> {
  await ds._twinMessage("ouroboros/" + topic, data)
}

/**
 * The simulator's input and clock. A stage waits on its clock between frames, so that is where it
 * is handed typed text and described to the host: the game loop needs no code for either.
 */
export class SimulatorLink implements Clock {
  readonly buttons: Buttons = new Buttons()
  readonly secondButtons: Buttons = new Buttons()
  stage: LinkedStage | undefined = undefined
  handheld: Handheld | undefined = undefined
  /** The latest that is not for the link, but for the program itself. */
  otherEvent?: ds.Packet
  /** The gamepad's word, as the host last sent it. */
  private word = 0
  /** Which of the second player's buttons are their own. The rest work as the first's. */
  private secondsOwnMask = 0
  /** A character each. They become text only in the main fiber, so that no other allocates much. */
  private typed: Buffer[] = []
  private isAskedIfIdle = false
  private sharedStatus = ""

  nowMs(): number {
    return ds.millis()
  }

  async waitUntil(dueMs: number): Promise<number> {
    // A wait for time 0 only reads the clock, and may come in the middle of a frame.
    if (dueMs) await this.shareStatus()
    // The VM ends a program that works for too long without yielding.
    await ds.sleep(0)
    while (ds.millis() < dueMs && !this.hasPress() && !this.deliverTyped()) {
      if (this.isAskedIfIdle) {
        this.isAskedIfIdle = false
        await share("idle", Buffer.alloc(1))
      }
      await ds.sleep(Math.min(dueMs - ds.millis(), POLL_INTERVAL_MS))
    }
    return ds.millis()
  }

  receive(packet: ds.Packet | undefined): void {
    if (!packet || !packet.isEvent) return
    const code = packet.eventCode
    if (code === HostEvent.Typed) this.typed[this.typed.length] = packet.payload
    else if (code === HostEvent.AskIdle) this.isAskedIfIdle = true
    else if (code === HostEvent.ButtonsChanged) {
      this.word = packet.payload.getAt(0, "u32")
      this.shareOut()
    } else this.otherEvent = packet
  }

  hearSecondButtons(isWanted: boolean): void {
    this.secondsOwnMask = isWanted ? DIRECTIONS : 0
    this.shareOut()
    this.secondButtons.forget()
  }

  private shareOut(): void {
    const word = this.word
    const second = (word >> SECOND_PLAYER_SHIFT) & ALL_BUTTONS
    this.buttons.update(maskOf(word) | (second & ~this.secondsOwnMask))
    this.secondButtons.update(second & this.secondsOwnMask)
    if (!this.handheld) return
    this.handheld.lacksSecondPlayer = !(word & HostControls.SecondPlayer)
    this.handheld.hasKeyboard = !!(word & HostControls.Keyboard)
  }

  private hasPress(): boolean {
    const hearsBoth = this.stage && this.stage.scene.hearsBothPlayers
    return !!(this.buttons.queue || (hearsBoth && this.secondButtons.queue))
  }

  /** One character a frame, since any of them may change the scene. */
  private deliverTyped(): boolean {
    if (!this.typed.length) return false
    if (this.stage && this.stage.scene.takesText) {
      this.stage.noteUse()
      this.stage.scene.type(this.typed[0].toString())
    }
    this.typed = this.typed.slice(1)
    return true
  }

  private async shareStatus(): Promise<void> {
    if (!this.stage) return
    const scene = this.stage.scene
    const status = `${scene.takesText ? 1 : 0}${scene.takesEnter ? 1 : 0}${scene.steerers()}${scene.spoken()}`
    if (status === this.sharedStatus) return
    this.sharedStatus = status
    // A game for release 2 may take on a second player in the middle of a scene.
    this.secondsOwnMask = scene.steerers() > 1 ? DIRECTIONS : 0
    if (scene.offerRecording) await scene.offerRecording(share)
    await share("status", Buffer.from(status))
  }
}

export function openLink(): SimulatorLink {
  const link = new SimulatorLink()
  onPacket(new ds.Gamepad("gamepad"), (packet: ds.Packet | undefined): void => link.receive(packet))
  return link
}

function maskOf(down: number): number {
  const bit = (flag: ds.GamepadButtons, button: Button): number => (down & flag ? 1 << button : 0)
  return (
    bit(ds.GamepadButtons.Up, Button.Up) |
    bit(ds.GamepadButtons.Right, Button.Right) |
    bit(ds.GamepadButtons.Down, Button.Down) |
    bit(ds.GamepadButtons.Left, Button.Left) |
    bit(ds.GamepadButtons.A, Button.A) |
    bit(ds.GamepadButtons.B, Button.B) |
    bit(ds.GamepadButtons.Menu, Button.Pause)
  )
}
