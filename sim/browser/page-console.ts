// The handheld on the page: a screen, controls, and whichever game is plugged into them.
import type { DesktopConsole, ConsoleParts } from "../vm/desktop-console"
import type { SceneStatus, VmHost } from "../vm/vm-host"
import { HeldButtons } from "./buttons"
import { byId, showFault, showStatus } from "./elements"
import { Gamepads } from "./gamepads"
import { Keyboard } from "./keyboard"
import { announce } from "./notices"
import { PageScreen } from "./page-screen"
import { playTone, unlockSound, unlockSoundForPad } from "./page-sound"
import { connectCase } from "./touch"

const STANDING_BY = "Another tab has saved.\n\nPress a button to play here, with its saves."

export class PageConsole {
  readonly screen: PageScreen = new PageScreen()
  /** None while the editor has the page. */
  game: DesktopConsole | undefined
  readonly outputs: ConsoleParts["outputs"] = {
    onFrame: (frame, damage) => this.screen.show(frame, damage),
    onTone: playTone,
    onStatus: (status) => this.showSceneStatus(status),
  }

  private readonly target = (): VmHost | undefined => this.game?.host
  private readonly buttons: HeldButtons = new HeldButtons(this.target, () => this.onPress())
  private readonly keyboard: Keyboard = new Keyboard(this.buttons, this.target)
  private readonly gamepads: Gamepads = new Gamepads(this.buttons, () => this.suspend())

  constructor() {
    connectCase(this.buttons)
    for (const type of ["keydown", "pointerup", "click"]) addEventListener(type, unlockSound)
    // A closing tab may get any one of these, and no time after it.
    for (const type of ["blur", "pagehide"]) addEventListener(type, () => this.suspend())
    document.addEventListener("visibilitychange", () => document.hidden && this.suspend())
    for (const type of ["focus", "pageshow"]) addEventListener(type, () => this.catchUp())
    const onAnimationFrame = (nowMs: number): void => {
      requestAnimationFrame(onAnimationFrame)
      if (this.game) this.runFrame(this.game, nowMs)
    }
    requestAnimationFrame(onAnimationFrame)
  }

  /** Suspends the game that was here, and shows this one as it stands. */
  plugIn(game: DesktopConsole | undefined): void {
    if (game === this.game) return
    this.suspend()
    this.game = game
    if (game?.host.frame) this.screen.show(game.host.frame, new Uint8Array())
    this.showSceneStatus(game?.host.status ?? { takesText: false, steerers: 0, spoken: "" })
  }

  private runFrame(game: DesktopConsole, nowMs: number): void {
    game.standByIfBehind()
    if (this.gamepads.poll()) unlockSoundForPad()
    const hasKeyboard = this.keyboard.isPresent
    const hasSecondPlayer = hasKeyboard || this.gamepads.hasSecondPlayer()
    game.host.setControls({ hasKeyboard, hasSecondPlayer })
    game.runUntil(nowMs)
    const { crash } = game.host
    showFault(crash ? `The game crashed.\n\n${crash}` : game.isStandingBy ? STANDING_BY : "")
  }

  private suspend(): void {
    this.buttons.releaseKeys()
    this.game?.suspend()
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
