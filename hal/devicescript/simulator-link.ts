import * as ds from "@devicescript/core"
import { Button, Buttons } from "../buttons"
import type { Clock } from "../handheld"
import { HostEvent, type LinkedStage, SECOND_PLAYER_SHIFT } from "../link"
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
  private typed = ""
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
    while (ds.millis() < dueMs && !this.buttons.queue && !this.deliverTyped()) {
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
    if (code === HostEvent.Typed) this.typed += packet.payload.toString()
    else if (code === HostEvent.AskIdle) this.isAskedIfIdle = true
    else if (code === HostEvent.ButtonsChanged) {
      const down = packet.payload.getAt(0, "u32")
      this.buttons.update(maskOf(down))
      this.secondButtons.update(down >> SECOND_PLAYER_SHIFT)
    }
  }

  /** One character a frame, since any of them may change the scene. */
  private deliverTyped(): boolean {
    if (!this.typed) return false
    if (this.stage && this.stage.scene.takesText) this.stage.scene.type(this.typed.charAt(0))
    this.typed = this.typed.slice(1)
    return true
  }

  private async shareStatus(): Promise<void> {
    if (!this.stage) return
    const scene = this.stage.scene
    const status = `${scene.takesText ? 1 : 0}${scene.steerers()}${scene.spoken()}`
    if (status !== this.sharedStatus) await share("status", Buffer.from(status))
    this.sharedStatus = status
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
