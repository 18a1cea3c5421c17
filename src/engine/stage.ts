import { Button, type Buttons } from "../../hal/buttons"
import { Display } from "../../hal/display"
import { type Clock, type Handheld, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import { SPRITES, USUAL_PALETTE } from "../generated/art"
import { FONT } from "../generated/font"
import { Jukebox } from "./jukebox"
import { Scene } from "./scene"
import { Vault } from "./vault"

/** A note that falls due this close to a tick waits until the tick has been drawn. */
const NOTE_MARGIN_MS = 1
/** Lateness up to this is made up, to hold the pace. More is a stall, and is written off. */
const MAX_CATCH_UP_MS = 10
const REPEAT_DELAY_MS = 240
const REPEAT_INTERVAL_MS = 90

/** The game loop. It turns the clock into ticks, which are all the time that rules know. */
export class Stage {
  scene: Scene
  private nextScene: Scene | undefined = undefined
  private createScene: (() => Scene) | undefined = undefined
  private tickDueMs = 0
  /** When a held direction next counts as a press, or 0. */
  private repeatDueMs = 0
  readonly clock: Clock
  readonly buttons: Buttons
  readonly display: Display
  readonly jukebox: Jukebox
  readonly vault: Vault

  constructor(readonly handheld: Handheld) {
    this.clock = handheld.clock
    this.buttons = handheld.buttons
    this.display = new Display(handheld.screen, FONT, SPRITES)
    this.jukebox = new Jukebox(handheld.speaker)
    this.vault = new Vault(handheld.storage)
    this.scene = new Scene(this)
    handheld.screen.setPalette(USUAL_PALETTE)
  }

  /** Changes scene at the end of this frame. */
  show(scene: Scene): void {
    this.nextScene = scene
  }

  /** Like `show`, but lets go of this scene first, so that two games never share the heap. */
  showFresh(create: () => Scene): void {
    this.nextScene = new Scene(this)
    this.createScene = create
  }

  /** Runs frames for ever, or until the clock has reached `endMs`, which takes at least one. */
  async run(endMs?: number): Promise<void> {
    const clock = this.clock
    const buttons = this.buttons
    const jukebox = this.jukebox
    const display = this.display
    // Each turn waits for the next tick, press or note, deals with it, and sends what changed.
    for (let nowMs = -1; endMs === undefined || nowMs < endMs;) {
      const tickDueMs = this.tickDueMs
      nowMs = await clock.waitUntil(jukebox.dueMs || this.repeatDueMs ? this.wakeMs() : tickDueMs)
      if (buttons.queue || this.repeatDueMs) await this.deliverPresses(nowMs)
      // A note never starts in a frame with a tick.
      if (nowMs < tickDueMs) await jukebox.startDueNote(nowMs)
      else if (!this.nextScene) {
        this.scene.tick()
        this.tickDueMs =
          (nowMs - tickDueMs > MAX_CATCH_UP_MS ? nowMs : tickDueMs) + this.scene.tickMs
      }
      while (this.nextScene) await this.changeScene(this.nextScene)
      await display.flush()
    }
  }

  /** The earliest of the next tick, repeat and note. */
  private wakeMs(): number {
    const noteMs = this.jukebox.dueMs
    const wakeMs = noteMs && noteMs < this.tickDueMs - NOTE_MARGIN_MS ? noteMs : this.tickDueMs
    if (!this.repeatDueMs) return wakeMs
    // A slow frame, such as a scroll, stays on the glass for a moment before the next repeat.
    if (this.repeatDueMs < this.clock.nowMs())
      this.repeatDueMs = this.clock.nowMs() + REPEAT_INTERVAL_MS / 3
    return Math.min(this.repeatDueMs, wakeMs)
  }

  private async deliverPresses(nowMs: number): Promise<void> {
    const buttons = this.buttons
    const scene = this.scene
    while (buttons.queue && !this.nextScene) {
      this.repeatDueMs = scene.repeatsHeld ? nowMs + REPEAT_DELAY_MS : 0
      await scene.press(buttons.nextPress())
    }
    if (!buttons.held || buttons.held > Button.Left) this.repeatDueMs = 0
    if (this.repeatDueMs && this.repeatDueMs <= nowMs && !this.nextScene) {
      this.repeatDueMs = nowMs + REPEAT_INTERVAL_MS
      await scene.press(buttons.held)
    }
  }

  private async changeScene(scene: Scene): Promise<void> {
    this.scene = scene
    if (this.createScene) scene = this.scene = this.createScene()
    this.nextScene = this.createScene = undefined
    this.repeatDueMs = 0
    this.buttons.forget()
    scene.repaint(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX)
    await this.display.flush()
    this.display.forgetBitmaps()
    await scene.enter()
    // The clock stands still while the program works, so it takes a wait to bring it up to date.
    this.tickDueMs = (await this.clock.waitUntil(0)) + scene.tickMs
  }
}
