// The handheld on the page: a screen, controls, and whichever game is plugged into them.
import { type ConsoleParts, DesktopConsole } from "../vm/desktop-console"
import type { SceneStatus } from "../vm/vm-host"
import { type Controlled, HeldButtons } from "./buttons"
import { byId, showFault, showStatus } from "./elements"
import { Gamepads } from "./gamepads"
import { Keyboard } from "./keyboard"
import { announce } from "./notices"
import { PageScreen } from "./page-screen"
import { playTone, unlockSound, unlockSoundForPad } from "./page-sound"
import type { PageSettings } from "./settings/page-settings"
import { connectCase } from "./touch"

/** Something of the page's own on the screen, in the place of a program. */
export interface Viewer extends Controlled {
  runUntil(nowMs: number): void
}

export class PageConsole {
  readonly screen: PageScreen = new PageScreen()
  /** The time of the latest frame. */
  nowMs = 0
  /** At most one of these two, and neither while the editor has the page. */
  private game: DesktopConsole | undefined
  private viewer: Viewer | undefined
  readonly outputs: ConsoleParts["outputs"] = {
    onFrame: (frame, damage) => this.screen.show(frame, damage),
    onTone: playTone,
    onLog: (line) => console.log(line),
    onStatus: (status) => this.showSceneStatus(status),
  }

  private readonly target = (): Controlled | undefined => this.game?.host ?? this.viewer
  private readonly buttons: HeldButtons = new HeldButtons(this.target, () => this.onPress())
  private readonly keyboard: Keyboard
  private readonly gamepads: Gamepads = new Gamepads(this.buttons, () => this.suspend())

  constructor(settings: PageSettings) {
    this.keyboard = new Keyboard(this.buttons, this.target, settings)
    connectCase(this.buttons)
    for (const type of ["keydown", "pointerup", "click"]) addEventListener(type, unlockSound)
    // A closing tab may get any one of these, and no time after it.
    for (const type of ["blur", "pagehide"]) addEventListener(type, () => this.suspend())
    document.addEventListener("visibilitychange", () => document.hidden && this.suspend())
    for (const type of ["focus", "pageshow"]) addEventListener(type, () => this.catchUp())
    const onAnimationFrame = (nowMs: number): void => {
      requestAnimationFrame(onAnimationFrame)
      this.nowMs = nowMs
      if (this.target() && this.gamepads.poll()) unlockSoundForPad()
      if (this.game) this.runFrame(this.game, nowMs)
      this.viewer?.runUntil(nowMs)
    }
    requestAnimationFrame(onAnimationFrame)
  }

  /** Suspends the game that was here, and shows this one as it stands. */
  plugIn(occupant: DesktopConsole | Viewer | undefined): void {
    if (occupant && occupant === this.game) return
    this.suspend()
    this.game = occupant instanceof DesktopConsole ? occupant : undefined
    this.viewer = occupant instanceof DesktopConsole ? undefined : occupant
    if (this.game?.host.frame) this.screen.show(this.game.host.frame, new Uint8Array())
    this.showSceneStatus(this.target()?.status ?? { takesText: false, steerers: 0, spoken: "" })
    showStatus("")
    this.showCovers()
  }

  suspend(): void {
    this.buttons.releaseKeys()
    this.game?.suspend()
  }

  private runFrame(game: DesktopConsole, nowMs: number): void {
    game.standByIfBehind()
    const hasKeyboard = this.keyboard.isPresent
    const hasSecondPlayer = hasKeyboard || this.gamepads.hasSecondPlayer()
    game.host.setControls({ hasKeyboard, hasSecondPlayer })
    game.runUntil(nowMs)
    this.showCovers()
  }

  private showCovers(): void {
    const crash = this.game?.host.crash
    showFault(crash ? `The game crashed.\n\n${crash}` : "")
    byId("standby").hidden = !this.game?.awaitsRestart()
    byId("starting").hidden = Boolean(this.target())
  }

  private onPress(): boolean {
    showStatus("")
    return this.catchUp()
  }

  /** Returns whether the game had to start again, for another tab's saves. */
  private catchUp(): boolean {
    this.game?.standByIfBehind()
    if (!this.game?.isStandingBy) return false
    void this.game.restart()
    return true
  }

  private showSceneStatus({ takesText, steerers, spoken }: SceneStatus): void {
    announce(spoken)
    this.keyboard.showTextEntry(takesText)
    byId("keys").dataset.shows = takesText ? "text" : steerers === 2 ? "two" : "one"
  }
}
