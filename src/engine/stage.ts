import { Button, type Buttons, Player } from "../../hal/buttons"
import { Display } from "../../hal/display"
import { type Clock, type Handheld, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import type { LinkedStage } from "../../hal/link"
import { FONT } from "../generated/font"
import { USUAL_PALETTE } from "../generated/inks"
import { Jukebox } from "./jukebox"
import { Vault } from "./vault"

/** A note that falls due this close to a tick waits until the tick has been drawn. */
const NOTE_MARGIN_MS = 1
/** Lateness up to this, as the slowest gliding frame leaves, is made up. More is a stall, and is written off. */
const MAX_CATCH_UP_MS = 12
const REPEAT_DELAY_MS = 240
const REPEAT_INTERVAL_MS = 90
/** A second tap comes sooner than this. */
export const DOUBLE_TAP_MS = 400
const LONG_WAIT_MS = 60000

let stockSprites: Buffer = hex`00`

/** Only for release 1's programs, whose sprites came with an import of generated/art.ts. */
export function setStockSprites(sprites: Buffer): void {
  stockSprites = sprites
}

/** Ends each turn of the loop for a scene that `paintsEveryTick`. */
let paintChanges: (stage: Stage) => Promise<void>

/** The engine's entry point calls this, so that the built-in games carry no painter even when not optimised. */
export function setPainter(painter: typeof paintChanges): void {
  paintChanges = painter
}

type LinkedScene = LinkedStage["scene"]

/** Runs before each turn of the loop, given the time until the next tick. Returns whether to come straight back. */
export type Background = (stage: Stage, spareMs: number) => Promise<boolean>

/** What the stage needs of a scene. `Scene` says what each member is for. */
export interface Playable extends LinkedScene {
  tickMs: number
  repeatsHeld: boolean
  paintsEveryTick?: boolean
  background?: Background
  repaint(x: number, y: number, width: number, height: number): void
  enter(): Promise<void>
  press(button: Button, player?: Player): Promise<void>
  suspend?(): Promise<void> | void
  tick(): void
  isLive(): boolean
}

/** A game in progress. */
export interface Keepable {
  /** Stores it, so that Continue offers it. */
  keep(): Promise<unknown>
}

/** Looks after the screen's light and the battery. */
export interface PowerCare {
  /** Runs after a frame, and returns the time from which it wants to run again. */
  attend(nowMs: number): Promise<number>
}

/** The game loop. It turns the clock into ticks, which are all the time that rules know. */
export class Stage {
  /** Set by the first frame after `show`. */
  scene!: Playable
  gameInHand?: Keepable
  powerCare?: PowerCare
  /** Release 2's names for those two, which its programs may set. */
  keeper?: Keepable
  caretaker?: PowerCare
  careDueMs = 0
  /** When the player last pressed something. */
  usedAtMs = 0
  /** The second player's buttons, while the scene hears them. */
  secondButtons?: Buttons
  /** That of the game saved last, by any cartridge. */
  lastSaveSerial = 0
  /** The scene's. From this copy, the optimiser can tell that no scene sets it. */
  private paintsEveryTick?: boolean
  /** What painter.ts keeps for that scene. */
  private painter?: object
  /** Since the painter last cleared it. */
  private wasPressed?: boolean
  /** Since when the player has been away, or 0. */
  private suspendedAtMs = 0
  private awayMs = 0
  private deafUntilMs = 0
  private nextScene: (() => Playable) | undefined = undefined
  private background: Background | undefined = undefined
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
    this.display = new Display(handheld.screen, FONT, stockSprites)
    this.jukebox = new Jukebox(handheld.speaker)
    this.vault = new Vault(handheld.storage)
    handheld.screen.setPalette(USUAL_PALETTE)
    if (handheld.attach) handheld.attach(this)
  }

  /** Changes scene at the end of this frame. */
  show(scene: Playable): void {
    this.showFresh((): Playable => scene)
  }

  /** Like `show`, but lets go of this scene first, so that two games never share the heap. */
  showFresh(create: () => Playable): void {
    this.nextScene = create
  }

  /** Call after `show`. Runs frames for ever, or until the clock has reached `endMs`, which takes at least one. */
  async run(endMs?: number): Promise<void> {
    let isBusy = false
    // Each turn waits for the next tick, press or note, deals with it, and sends what changed.
    for (let nowMs = -1; endMs === undefined || nowMs < endMs;) {
      nowMs = await this.clock.waitUntil(isBusy ? 0 : this.wakeMs())
      const background = this.background
      isBusy = !!background && (await background(this, this.tickDueMs - nowMs))
      if (this.buttons.queue || this.repeatDueMs || this.secondButtons)
        await this.deliverPresses(nowMs)
      // A note never starts in a frame with a tick.
      if (nowMs < this.tickDueMs) await this.jukebox.startDueNote(nowMs, this.suspendedAtMs)
      else if (!this.nextScene) this.tick(nowMs)
      while (this.nextScene) await this.changeScene()
      if (this.paintsEveryTick) await paintChanges(this)
      await this.display.flush()
      if (nowMs < this.careDueMs) continue
      const care = this.caretaker || this.powerCare
      if (care) this.careDueMs = await care.attend(nowMs)
    }
  }

  /** Stores any game in progress, so that Continue offers it. */
  async keep(): Promise<void> {
    if (this.gameInHand) await this.gameInHand.keep()
    if (this.keeper) await this.keeper.keep()
  }

  /** The player has gone, and the power may follow. Nothing moves until the next press. */
  async suspend(): Promise<void> {
    const scene = this.scene
    this.suspendedAtMs = this.suspendedAtMs || this.clock.nowMs()
    this.repeatDueMs = 0
    if (scene.suspend) await scene.suspend()
    else await scene.press(Button.Pause, Player.One)
    await this.keep()
    await this.changeScene()
  }

  /** Waits for a press, which does nothing else. */
  async waitForPlayer(): Promise<void> {
    while (!this.buttons.queue) await this.clock.waitUntil(this.clock.nowMs() + LONG_WAIT_MS)
    this.buttons.forget()
    this.noteUse()
  }

  /** The player is here. */
  noteUse(): void {
    this.wasPressed = true
    this.usedAtMs = this.clock.nowMs()
    if (this.suspendedAtMs) this.awayMs += this.usedAtMs - this.suspendedAtMs
    this.suspendedAtMs = 0
  }

  /** A clock that stands still while the stage is suspended. */
  attendedMs(): number {
    return (this.suspendedAtMs || this.clock.nowMs()) - this.awayMs
  }

  /** Drops A and B for a moment, so that the screen which comes next is not skipped unseen. */
  ignoreDoubleTap(): void {
    this.deafUntilMs = this.clock.nowMs() + DOUBLE_TAP_MS
  }

  private tick(nowMs: number): void {
    if (!this.suspendedAtMs || !this.scene.suspend) this.scene.tick()
    if (nowMs - this.tickDueMs > MAX_CATCH_UP_MS) this.tickDueMs = nowMs
    this.tickDueMs += this.scene.tickMs
  }

  /** The earliest of the next tick, repeat and note. */
  private wakeMs(): number {
    const noteMs = this.jukebox.dueMs
    const wakeMs = noteMs && noteMs < this.tickDueMs - NOTE_MARGIN_MS ? noteMs : this.tickDueMs
    if (!this.repeatDueMs) return wakeMs
    // A slow frame, such as a scroll, stays on the glass for a moment before the next repeat.
    const nowMs = this.clock.nowMs()
    if (this.repeatDueMs < nowMs) this.repeatDueMs = nowMs + REPEAT_INTERVAL_MS / 3
    return Math.min(this.repeatDueMs, wakeMs)
  }

  private async deliverPresses(nowMs: number): Promise<void> {
    const buttons = this.buttons
    while (!this.nextScene) {
      const from = buttons.queue ? buttons : this.secondButtons
      const button = from && from.nextPress()
      if (!button) break
      if (button === Button.Pause) await this.suspend()
      else if (button < Button.A || nowMs >= this.deafUntilMs) {
        this.noteUse()
        await this.scene.press(button, from === buttons ? Player.One : Player.Two)
        this.repeatDueMs = this.scene.repeatsHeld ? nowMs + REPEAT_DELAY_MS : 0
      }
    }
    if (!buttons.held || buttons.held > Button.Left) this.repeatDueMs = 0
    if (this.repeatDueMs && this.repeatDueMs <= nowMs && !this.nextScene) {
      this.repeatDueMs = nowMs + REPEAT_INTERVAL_MS
      this.noteUse()
      await this.scene.press(buttons.held, Player.One)
    }
  }

  /** Makes any change of scene, without waiting for the end of the frame. */
  async changeScene(): Promise<void> {
    const create = this.nextScene
    if (!create) return
    this.nextScene = this.background = this.painter = undefined
    // The old scene must be garbage before the new one takes its memory.
    this.scene = {} as Playable
    const scene = (this.scene = create())
    this.repeatDueMs = 0
    this.background = scene.background
    this.paintsEveryTick = scene.paintsEveryTick
    const handheld = this.handheld
    const isForTwo = scene.steerers() > 1
    this.secondButtons = isForTwo && scene.hearsBothPlayers ? handheld.secondButtons : undefined
    if (handheld.hearSecondButtons) handheld.hearSecondButtons(isForTwo, !!this.secondButtons)
    this.buttons.forget()
    scene.repaint(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX)
    await this.display.flush()
    this.display.forgetBitmaps()
    await scene.enter()
    // The clock stands still while the program works, so it takes a wait to bring it up to date.
    this.tickDueMs = (await this.clock.waitUntil(0)) + scene.tickMs
  }
}
