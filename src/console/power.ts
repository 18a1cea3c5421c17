// Looks after the screen's light and the battery, between frames.
import { FULL_STRENGTH, type Handheld } from "../../hal/handheld"
import { interrupt } from "../engine/menu"
import type { LiveRecord } from "../engine/saved-record"
import type { PowerCare, Stage } from "../engine/stage"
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

export class Power implements PowerCare {
  /** The demo moves, but nobody need be watching. */
  showsDemo?: boolean
  private shownStrength: number = FULL_STRENGTH
  private hasWarned?: boolean

  constructor(
    private readonly stage: Stage,
    private readonly options: LiveRecord<ConsoleOptions>,
  ) {}

  async attend(nowMs: number): Promise<number> {
    const stage = this.stage
    // Bits, since the stock compiler spends 20 bytes on each `||`.
    let isInUse = stage.buttons.downMask
    if (stage.secondButtons) isInUse |= stage.secondButtons.downMask
    if (stage.scene.isLive()) isInUse |= +!this.showsDemo
    if (isInUse) stage.usedAtMs = nowMs
    let idleMs = stage.handheld.screen.setBrightness ? nowMs - stage.usedAtMs : 0
    if (this.batteryTurnsLow()) await this.warn()
    else if (idleMs >= OFF_AFTER_MS) {
      await stage.suspend()
      await this.light(OFF_STEPS)
      await stage.waitForPlayer()
      idleMs = 0
    }
    await this.light(idleMs < DIM_AFTER_MS ? 0 : DIM_STEPS)
    // A dim screen is seen to after every frame, so that a press brightens it at once.
    return idleMs >= DIM_AFTER_MS ? 0 : nowMs + CHECK_EVERY_MS
  }

  private batteryTurnsLow(): boolean {
    const charge = chargeOf(this.stage.handheld)
    if (charge === undefined) return false
    const hadWarned = this.hasWarned
    this.hasWarned = charge < (hadWarned ? RECHARGED : 0)
    return this.hasWarned && !hadWarned
  }

  /** Says why, if that has stopped a game. */
  private async warn(): Promise<void> {
    const stage = this.stage
    const before = stage.scene
    await stage.suspend()
    if (stage.scene !== before) interrupt(stage, "Battery low", ["Charge it soon."])
    await stage.changeScene()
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
