import { DIGIT_PITCH_PX, type Display } from "../../../hal/display"
import { SCREEN_WIDTH_PX } from "../../../hal/handheld"
import { Ink, Sprite } from "../../generated/art"
import type { ArcadeGame } from "../rules/arcade"
import type { Game } from "../rules/game"
import type { MazeGame } from "../rules/maze"
import { Mode } from "../rules/rules"

export const STATUS_HEIGHT_PX = 6
const SCORE_LEFT_PX = 2
const COUNTER_LEFT_PX = 24
const PILOT_LABEL_LEFT_PX = 33
const PILOT_LABEL_WIDTH_PX = 18
const RIGHT_NUMBER_LEFT_PX = 67
const MINUTES_LEFT_PX = 61
const ICON_PITCH_PX = 6
const MAX_SHOWN = 999
const MAX_SHOWN_SECONDS = 99 * 60 + 59
const NOT_SHOWN = -1

/**
 * The line above a tiled field: the score; a one-digit counter (Arcade's bonus, Maze's lives);
 * the pilot's label; and on the right Arcade's best, Orchard's timer or Maze's apples to go.
 */
export class StatusLine {
  private score: number = NOT_SHOWN
  private counter: number = NOT_SHOWN
  private right: number = NOT_SHOWN
  private piloted = false

  constructor(
    private readonly game: Game,
    private readonly display: Display,
    private readonly bestScore: number,
  ) {}

  paint(): void {
    const display = this.display
    const mode = this.game.rules.mode
    display.fillRect(0, 0, SCREEN_WIDTH_PX, STATUS_HEIGHT_PX, Ink.Black)
    if (mode === Mode.Orchard) display.text(":", MINUTES_LEFT_PX + 2 * DIGIT_PITCH_PX, 0, Ink.Mist)
    else if (mode === Mode.Arcade)
      display.sprite(Sprite.Crown, RIGHT_NUMBER_LEFT_PX - ICON_PITCH_PX - 1, 0)
    else display.sprite(Sprite.Apple, RIGHT_NUMBER_LEFT_PX - 1, 1)
    this.score = this.counter = this.right = NOT_SHOWN
    this.piloted = false
    this.update()
  }

  update(): void {
    const game = this.game
    const mode = game.rules.mode
    if (game.score !== this.score) {
      this.paintNumber(game.score, this.score, 3, SCORE_LEFT_PX, Ink.White)
      this.score = game.score
    }
    let right: number
    if (mode === Mode.Orchard) {
      right = Math.min(game.seconds(), MAX_SHOWN_SECONDS)
      if (right !== this.right) this.paintTimer(right)
    } else if (mode === Mode.Arcade) {
      right = this.bestScore
      if (right !== this.right)
        this.paintNumber(right, this.right, 3, RIGHT_NUMBER_LEFT_PX, Ink.Yellow)
      this.updateCounter((game as ArcadeGame).bonusPoints(), Sprite.Bonus, 1, Ink.Sky)
    } else {
      right = (game as MazeGame).applesLeft
      if (right !== this.right)
        this.paintNumber(right, this.right, 2, RIGHT_NUMBER_LEFT_PX + DIGIT_PITCH_PX, Ink.White)
      this.updateCounter((game as MazeGame).lives, Sprite.Heart, 0, Ink.White)
    }
    this.right = right
    if (game.piloted !== this.piloted) {
      this.piloted = game.piloted
      this.wipe(PILOT_LABEL_LEFT_PX, PILOT_LABEL_WIDTH_PX)
      if (game.piloted) this.display.text("AUTO", PILOT_LABEL_LEFT_PX, 0, Ink.Sky)
      this.display.endPatch()
    }
  }

  private updateCounter(value: number, icon: Sprite, iconTop: number, ink: Ink): void {
    if (value === this.counter) return
    if (value && this.counter > 0) this.paintNumber(value, this.counter, 1, COUNTER_LEFT_PX, ink)
    else {
      this.wipe(COUNTER_LEFT_PX - ICON_PITCH_PX, ICON_PITCH_PX + DIGIT_PITCH_PX)
      if (value) {
        this.display.sprite(icon, COUNTER_LEFT_PX - ICON_PITCH_PX, iconTop)
        this.display.digits(value, 1, COUNTER_LEFT_PX, 0, ink)
      }
      this.display.endPatch()
    }
    this.counter = value
  }

  private paintTimer(seconds: number): void {
    const shown = this.right
    const minutes = (seconds / 60) | 0
    const sameMinute = shown !== NOT_SHOWN && ((shown / 60) | 0) === minutes
    if (!sameMinute) this.paintNumber(minutes, NOT_SHOWN, 2, MINUTES_LEFT_PX, Ink.Mist)
    this.paintNumber(
      seconds % 60,
      sameMinute ? shown % 60 : NOT_SHOWN,
      2,
      RIGHT_NUMBER_LEFT_PX + DIGIT_PITCH_PX,
      Ink.Mist,
    )
  }

  /** Paints only the last digit if the others are as shown. */
  private paintNumber(value: number, shown: number, digits: number, left: number, ink: Ink): void {
    if (value > MAX_SHOWN) value = MAX_SHOWN
    if (shown !== NOT_SHOWN && ((shown / 10) | 0) === ((value / 10) | 0)) {
      left += (digits - 1) * DIGIT_PITCH_PX
      digits = 1
    }
    this.wipe(left, digits * DIGIT_PITCH_PX)
    this.display.digits(value, digits, left, 0, ink)
    this.display.endPatch()
  }

  /** Opens a patch, which the caller ends. */
  private wipe(left: number, widthPx: number): void {
    // The last column and the last row are only gaps.
    this.display.beginPatch(left, 0, widthPx - 1, STATUS_HEIGHT_PX - 1)
    this.display.canvas.fillRect(left, 0, widthPx - 1, STATUS_HEIGHT_PX - 1, Ink.Black)
  }
}
