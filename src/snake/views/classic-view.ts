import { DIGIT_PITCH_PX, type Display, stamperOf } from "../../../hal/display"
import { type Bitmap, DOT_PX, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../../hal/handheld"
import { copyBand } from "../../engine/band"
import { paintCard } from "../../engine/card"
import { digitCount, textRight } from "../../engine/text"
import { Ink } from "../../generated/inks"
import { Sprite } from "../../generated/snake-assets"
import { CLASSIC_GROUND, ClassicGround } from "../../generated/snake-cards"
import { Direction, ROW_STRIDE, STEP } from "../rules/field"
import type { Game } from "../rules/game"
import { jointBehind, paintBody, pixelX, pixelY, scaleOf } from "./classic-body"
import { COIL_REACH_PX, View } from "./view"

const CELL_PX = DOT_PX
const TEXT_TOP_PX = 2
/** Captions are capitals and digits, which have no descenders. */
const TEXT_HEIGHT_PX = 5
const SCORE_LEFT_PX = 2
const CAPTION_LEFT_PX = 54
const CAPTION_WIDTH_PX = 24
/** The score and the caption are printed over three rows of cells. */
const FIRST_CELL_BELOW_TEXT = 4 * ROW_STRIDE
const BAND_HEIGHT_PX = 8
const LUNGE_PX = 2 * CELL_PX
/** Adding three times a heading, and the neck's joint, gives the neck and head's sprite. */
const LUNGE = Sprite.LungeUp - 3 * Direction.Up

/** Classic's look: 2x2 cells, with the score printed over them. */
export class ClassicView extends View {
  /** The top of the field, as it is beneath the text. */
  private readonly beneath: Bitmap
  /** A stamp that starts between these two touches no text. */
  private scoreRightPx!: number
  private gapRightPx!: number
  private isTextLifted?: boolean
  private shownCaption!: string
  private shownHead!: number

  constructor(game: Game, display: Display, bestScore: number) {
    super(game, display, bestScore, CELL_PX, 0)
    const pixels = Buffer.alloc((SCREEN_WIDTH_PX * BAND_HEIGHT_PX) / 2)
    this.beneath = display.screen.openBitmap(SCREEN_WIDTH_PX, BAND_HEIGHT_PX, 4, pixels, 0)
  }

  override prepare(): void {
    this.display.forgetStamps()
    for (let sprite = Sprite.Scale; sprite < Sprite.ClassicCoil; sprite++)
      stamperOf(this.display).prepareSprite(sprite)
  }

  override paint(): void {
    const display = this.display
    const field = this.game.field
    const snake = this.game.snake
    display.beginPatch(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX)
    paintCard(display, CLASSIC_GROUND, field.wraps ? ClassicGround.Wraps : ClassicGround.Walls)
    // The wall is as thick as a smaller field needs.
    display.canvas.fillRect(1, 1, CELL_PX * field.width + 2, CELL_PX * field.height + 2, Ink.Soil)
    if (this.showsCoil)
      display.sprite(Sprite.ClassicCoil, pixelX(snake.head) - COIL_REACH_PX, pixelY(snake.head))
    paintBody(display, snake)
    display.sprite(Sprite.ClassicHead, pixelX(snake.head), pixelY(snake.head))
    this.shownHead = snake.head
    this.shownCaption = this.caption()
    this.paintText(false)
    display.endPatch()
  }

  /**
   * Most moves are two stamps, one for each end.
   * @hot
   */
  override update(): void {
    const snake = this.game.snake
    const head = snake.head
    const neck = this.shownHead
    const vacated = snake.vacated
    const index = snake.length - 2
    const caption = this.caption()
    this.shownHead = head
    if (snake.eaten) this.markScore()
    if (caption !== this.shownCaption) {
      this.shownCaption = caption
      this.markText(CAPTION_LEFT_PX, CAPTION_WIDTH_PX)
    }
    if (vacated) this.paintCell(vacated, Sprite.ClassicGround)
    if (head - neck === STEP[snake.heading] && index >= 0)
      this.paintCell(
        head < neck ? head : neck,
        LUNGE + 3 * snake.heading + jointBehind(snake, index),
      )
    else this.paintApart(neck, index)
    if (this.isTextLifted) this.paintText(!!snake.eaten)
  }

  /**
   * It has gone up by one, so mostly only its last digit has changed.
   * @cold
   */
  private markScore(): void {
    const score = this.game.score
    const rightPx = SCORE_LEFT_PX + DIGIT_PITCH_PX * digitCount(score)
    const leftPx = score % 10 ? rightPx - DIGIT_PITCH_PX : SCORE_LEFT_PX
    this.markText(leftPx, rightPx - leftPx - 1)
  }

  /**
   * Has some columns of the text sent, once it is back.
   * @cold
   */
  private markText(leftPx: number, widthPx: number): void {
    this.liftText()
    this.display.beginPatch(leftPx, TEXT_TOP_PX, widthPx, TEXT_HEIGHT_PX)
    this.display.endPatch()
  }

  private liftText(): void {
    if (this.isTextLifted) return
    this.isTextLifted = true
    this.copyTextPlaces(this.display.canvas, this.beneath)
  }

  private copyTextPlaces(to: Bitmap, from: Bitmap): void {
    copyBand(to, from, 0, TEXT_TOP_PX, this.scoreRightPx, TEXT_HEIGHT_PX, 1)
    if (this.gapRightPx < SCREEN_WIDTH_PX)
      copyBand(to, from, CAPTION_LEFT_PX, TEXT_TOP_PX, CAPTION_WIDTH_PX, TEXT_HEIGHT_PX, 1)
  }

  /**
   * For a head that has gone round the edge, or has no neck.
   * @cold
   */
  private paintApart(neck: number, index: number): void {
    if (index >= 0) this.paintCell(neck, scaleOf(this.game.snake, index))
    this.paintCell(this.shownHead, Sprite.ClassicHead)
  }

  /** @hot */
  private paintCell(cell: number, sprite: Sprite): void {
    const x = pixelX(cell)
    const y = pixelY(cell)
    if (cell >= FIRST_CELL_BELOW_TEXT || (x >= this.scoreRightPx && x <= this.gapRightPx))
      return stamperOf(this.display).stampSprite(sprite, x, y)
    this.paintUnderText(sprite, x, y)
  }

  /**
   * A stamp has no text on it, so this goes as a rectangle, from the finished canvas.
   * @cold
   */
  private paintUnderText(sprite: Sprite, x: number, y: number): void {
    this.liftText()
    this.display.sprite(sprite, x, y)
  }

  /**
   * Onto a canvas that has none. The apple goes on top, and is sent if it is new.
   * @cold
   */
  private paintText(hasNewApple: boolean): void {
    const display = this.display
    const game = this.game
    const digits = digitCount(game.score)
    const caption = this.shownCaption
    this.isTextLifted = false
    this.scoreRightPx = SCORE_LEFT_PX + DIGIT_PITCH_PX * digits
    this.gapRightPx = caption ? CAPTION_LEFT_PX - LUNGE_PX : SCREEN_WIDTH_PX
    this.copyTextPlaces(this.beneath, display.canvas)
    display.beginPatch(0, 0, 0, 0)
    display.digits(game.score, digits, SCORE_LEFT_PX, TEXT_TOP_PX, Ink.White)
    if (caption)
      textRight(display, caption, CAPTION_LEFT_PX + CAPTION_WIDTH_PX, TEXT_TOP_PX, Ink.Sky)
    if (hasNewApple) display.endPatch()
    if (game.apple)
      stamperOf(display).stampSprite(Sprite.ClassicApple, pixelX(game.apple), pixelY(game.apple))
    if (!hasNewApple) display.endPatch()
  }
}
