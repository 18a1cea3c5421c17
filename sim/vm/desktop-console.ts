// A console on a desktop: the VM, driven by a real clock, with saves that outlive it. The page and
// the terminal add only a screen and controls.
import { Button } from "../../hal/buttons"
import type { Settings } from "../../tools/saves/store-index"
import type { SharedSaves } from "./shared-saves"
import { VmHost, type VmLoader, type VmOptions, type VmProgram } from "./vm-host"

/** After a longer gap between frames, the VM's clock falls behind rather than rushing the snake. */
const MAX_FRAME_MS = 50

export interface ConsoleParts {
  load: VmLoader
  program: VmProgram
  outputs: Pick<VmOptions, "onFrame" | "onTone" | "onStatus" | "onLog" | "onShared">
  saves: Pick<SharedSaves, "load" | "save" | "isBehind">
}

export class DesktopConsole {
  /** Whether it has stopped because another tab or terminal has saved. `restart` ends that. */
  isStandingBy = false
  private restarting: Promise<void> | undefined
  private lastFrameMs: number | undefined

  private constructor(
    private readonly parts: ConsoleParts,
    public host: VmHost,
  ) {}

  static async start(parts: ConsoleParts): Promise<DesktopConsole> {
    return new DesktopConsole(parts, await boot(parts))
  }

  runUntil(nowMs: number): void {
    const gapMs = nowMs - (this.lastFrameMs ?? nowMs)
    this.lastFrameMs = nowMs
    if (!this.isStandingBy) this.host.advance(Math.min(Math.max(gapMs, 0), MAX_FRAME_MS))
  }

  /** Pauses, and stores the game in progress before it returns: the process may be about to end. */
  suspend(): void {
    if (this.isStandingBy) return
    // A change of scene drops the presses behind it, so those ahead go first.
    this.host.settle()
    this.host.tap(Button.Pause)
    this.host.settle()
  }

  /** The program reads its records once, so it must not play on after another has changed them. */
  standByIfBehind(): void {
    if (this.isStandingBy || !this.parts.saves.isBehind()) return
    this.suspend()
    this.isStandingBy = true
  }

  /** Whether it is standing by for the player, and not already starting again. */
  awaitsRestart(): boolean {
    return this.isStandingBy && !this.restarting
  }

  /** Starts again from what is stored now. */
  restart(): Promise<void> {
    this.isStandingBy = true
    return (this.restarting ??= boot(this.parts).then((host) => {
      this.host = host
      this.isStandingBy = false
      this.restarting = undefined
    }))
  }
}

async function boot({ load, program, outputs, saves }: ConsoleParts): Promise<VmHost> {
  const onSave = (settings: Settings): void => saves.save(settings)
  const host = await VmHost.start(load, program, { ...outputs, saved: saves.load(), onSave })
  host.settle()
  return host
}
