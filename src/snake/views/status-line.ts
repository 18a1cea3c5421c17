import { DIGIT_PITCH_PX, type Display } from "../../../hal/display"
import { textCentered } from "../../engine/text"
import { Ink } from "../../generated/inks"
import type { Sprite } from "../../generated/snake-assets"
import type { Game } from "../rules/game"

/** The places for a number. */
export enum Gauge {
  Score,
  Counter,
  Minutes,
  Right,
  Length,
  /** A picture. */
  Medal,
}

/** The field's wall is a row of pixels below the digits. */
export const STATUS_TOP_PX = 0
const STATUS_HEIGHT_PX = 5
/** By Gauge: where its last digit starts. */
const LAST_DIGIT_PX = hex`0a 16 41 4b 11`
const ICON_LEFT_PX = 16
const CAPTION_LEFT_PX = 27
const CAPTION_WIDTH_PX = 27
const MAX_SHOWN = 999
/** No digit of any number matches this. */
const NOT_SHOWN = -10

/** The line above a tiled field: the score, a caption, and whatever gauges a mode adds. */
export abstract class StatusLine<Played extends Game = Game> {
  protected hasScore = true
  /** The game's time at which it changes without a move. */
  dueMs!: number
  /** By Gauge. */
  protected shown!: number[]
  private shownCaption!: string

  constructor(
    protected readonly game: Played,
    protected readonly display: Display,
    readonly bestScore: number,
  ) {}

  protected abstract updateGauges(): void

  /** The ground's card has drawn what never changes. */
  paint(caption: string): void {
    this.shown = [NOT_SHOWN, NOT_SHOWN, NOT_SHOWN, NOT_SHOWN, NOT_SHOWN, NOT_SHOWN]
    this.shownCaption = ""
    this.update(caption)
  }

  update(caption: string): void {
    this.dueMs = Infinity
    const score = this.game.score
    if (this.hasScore && score !== this.shown[Gauge.Score])
      this.paintNumber(Gauge.Score, score, 3, Ink.White)
    this.updateGauges()
    if (caption === this.shownCaption) return
    this.shownCaption = caption
    this.wipe(CAPTION_LEFT_PX, CAPTION_WIDTH_PX)
    textCentered(this.display, caption, STATUS_TOP_PX, Ink.Yellow)
    this.display.endPatch()
  }

  protected showNumber(gauge: Gauge, value: number, digits: number, ink: Ink): void {
    if (value !== this.shown[gauge]) this.paintNumber(gauge, value, digits, ink)
  }

  /** One digit behind an icon. At zero, both go. */
  protected showCounter(value: number, icon: Sprite, ink: Ink): void {
    const shown = this.shown[Gauge.Counter]
    if (value === shown) return
    if (!value || shown <= 0) {
      this.wipe(ICON_LEFT_PX, LAST_DIGIT_PX[Gauge.Counter] + DIGIT_PITCH_PX - ICON_LEFT_PX)
      if (value) this.display.sprite(icon, ICON_LEFT_PX, STATUS_TOP_PX)
      this.display.endPatch()
    }
    if (value) this.paintNumber(Gauge.Counter, value, 1, ink)
    else this.shown[Gauge.Counter] = 0
  }

  /** Paints only the last digit if the others are as shown. */
  private paintNumber(gauge: Gauge, value: number, digits: number, ink: Ink): void {
    const shown = this.shown[gauge]
    if (value - (value % 10) === shown - (shown % 10)) digits = 1
    this.shown[gauge] = value
    const left = LAST_DIGIT_PX[gauge] - (digits - 1) * DIGIT_PITCH_PX
    this.wipe(left, digits * DIGIT_PITCH_PX)
    this.display.digits(Math.min(value, MAX_SHOWN), digits, left, STATUS_TOP_PX, ink)
    this.display.endPatch()
  }

  /** Opens a patch, which the caller ends. */
  private wipe(left: number, widthPx: number): void {
    // The last column is only a gap.
    this.display.beginPatch(left, STATUS_TOP_PX, widthPx - 1, STATUS_HEIGHT_PX)
    this.display.canvas.fillRect(left, STATUS_TOP_PX, widthPx - 1, STATUS_HEIGHT_PX, Ink.Black)
  }
}
