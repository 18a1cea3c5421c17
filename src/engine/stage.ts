import { Button, type Buttons } from "../../hal/buttons"
import { Display } from "../../hal/display"
import { type Clock, type Handheld, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import { SPRITES, USUAL_PALETTE } from "../generated/art"
import { FONT } from "../generated/font"
import { Jukebox } from "./jukebox"
import { Scene } from "./scene"
import { Vault } from "./vault"

/** A note that falls due this close to a tick waits for the tick to be drawn. */
const NOTE_MARGIN_MS = 3
/** Lateness up to this is made up, to hold the pace. More is a stall, and is written off. */
const MAX_CATCH_UP_MS = 5
const REPEAT_DELAY_MS = 240
const REPEAT_INTERVAL_MS = 90

/** The game loop. Only it reads the clock; scenes count ticks. */
export class Stage {
  scene: Scene
  private nextScene: Scene | undefined = undefined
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

  async run(): Promise<void> {
    for (;;) await this.frame()
  }

  /** Waits for the next tick, press or note, deals with it, and sends what changed. */
  async frame(): Promise<void> {
    const jukebox = this.jukebox
    let wakeMs = this.tickDueMs
    if (jukebox.dueMs && jukebox.dueMs < wakeMs - NOTE_MARGIN_MS) wakeMs = jukebox.dueMs
    if (this.repeatDueMs && this.repeatDueMs < wakeMs) wakeMs = this.repeatDueMs
    const nowMs = this.nextScene ? 0 : await this.clock.waitUntil(wakeMs)

    if (this.buttons.queue || this.repeatDueMs) await this.deliverPresses(nowMs)
    const lateMs = nowMs - this.tickDueMs
    if (lateMs >= 0 && !this.nextScene) {
      const scene = this.scene
      scene.tick()
      this.tickDueMs = (lateMs > MAX_CATCH_UP_MS ? nowMs : this.tickDueMs) + scene.tickMs
    }
    while (this.nextScene) await this.changeScene(this.nextScene)
    await this.display.flush()
    if (jukebox.dueMs && jukebox.dueMs <= nowMs) await jukebox.startNextNote(this.clock.nowMs())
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
    this.nextScene = undefined
    this.repeatDueMs = 0
    this.buttons.forget()
    scene.repaint(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX)
    await this.display.flush()
    await scene.enter()
    this.tickDueMs = this.clock.nowMs() + scene.tickMs
  }
}
