// Looks after the screen's light and the battery, between frames.
import { Button } from "../../hal/buttons"
import { FULL_STRENGTH, type Handheld } from "../../hal/handheld"
import { showNotice } from "../engine/menu"
import type { LiveRecord } from "../engine/saved-record"
import type { Caretaker, Playable, Stage } from "../engine/stage"
import { Glyph } from "../generated/font"
import { type ConsoleOptions, strengthOf } from "./options"

export const DIM_AFTER_MS = 30000
export const OFF_AFTER_MS = 60000
const DIM_STEPS = 2
const OFF_STEPS = 8
const CHECK_EVERY_MS = 1000
/** A battery that has been low must recover this far before it can warn again. */
const RECHARGED = 0.25
const SIGN_GAP = "  "

export class Power implements Caretaker {
  /** The demo moves, but nobody need be watching. */
  showsDemo = false
  private shownStrength: number = FULL_STRENGTH
  private hasWarned = false
  private isReadyToSleep = false
  /** The scene that a low battery interrupted in the last frame. */
  private interrupted: Playable | undefined = undefined

  constructor(
    private readonly stage: Stage,
    private readonly options: LiveRecord<ConsoleOptions>,
  ) {}

  async attend(nowMs: number): Promise<number> {
    const stage = this.stage
    this.explainAnyPause()
    if (stage.scene.isLive() && !this.showsDemo) stage.usedAtMs = nowMs
    const idleMs = stage.handheld.screen.setBrightness ? nowMs - stage.usedAtMs : 0
    const wasReadyToSleep = this.isReadyToSleep
    this.isReadyToSleep = idleMs >= OFF_AFTER_MS
    if (this.batteryTurnsLow()) {
      this.interrupted = stage.scene
      this.pauseAndKeep()
    } else if (!this.isReadyToSleep) await this.light(idleMs < DIM_AFTER_MS ? 0 : DIM_STEPS)
    else if (wasReadyToSleep) await this.sleep()
    else this.pauseAndKeep()
    // A dim screen is seen to after every frame, so that a press brightens it at once.
    return this.interrupted || idleMs >= DIM_AFTER_MS ? 0 : nowMs + CHECK_EVERY_MS
  }

  private batteryTurnsLow(): boolean {
    const charge = chargeOf(this.stage.handheld)
    if (charge === undefined) return false
    const hadWarned = this.hasWarned
    this.hasWarned = charge < (hadWarned ? RECHARGED : 0)
    return this.hasWarned && !hadWarned
  }

  /** The stage does both in its next frame, as it does when a simulator's window loses the focus. */
  private pauseAndKeep(): void {
    const buttons = this.stage.buttons
    const downMask = buttons.downMask
    buttons.update(downMask | (1 << Button.Pause))
    buttons.update(downMask)
  }

  private explainAnyPause(): void {
    const stage = this.stage
    const scene = stage.scene
    if (this.interrupted && this.interrupted !== scene)
      showNotice(stage, "Battery low", ["Charge it soon."], (): void => stage.show(scene))
    this.interrupted = undefined
  }

  private async sleep(): Promise<void> {
    const stage = this.stage
    await this.light(OFF_STEPS)
    while (!stage.buttons.queue) await stage.clock.waitUntil(stage.clock.nowMs() + OFF_AFTER_MS)
    await this.light(0)
    stage.buttons.forget()
    stage.usedAtMs = stage.clock.nowMs()
  }

  /** Each step halves the brightness that the player chose. */
  private async light(stepsDown: number): Promise<void> {
    const screen = this.stage.handheld.screen
    const strength = strengthOf(this.options.value.brightness) >> stepsDown
    if (strength === this.shownStrength || !screen.setBrightness) return
    this.shownStrength = strength
    await screen.setBrightness(strength)
  }
}

/** To follow a heading: a gap and a glyph of the charge, or nothing if that cannot be told. */
export function batterySign(handheld: Handheld): string {
  const charge = chargeOf(handheld)
  if (charge === undefined) return ""
  if (charge < 0) return SIGN_GAP + Glyph.BatteryEmpty
  return (
    SIGN_GAP +
    (charge < 1 / 3 ? Glyph.BatteryLow : charge < 2 / 3 ? Glyph.BatteryHalf : Glyph.BatteryFull)
  )
}

function chargeOf(handheld: Handheld): number | undefined {
  return handheld.battery && handheld.battery()
}
