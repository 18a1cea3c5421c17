import { DIGIT_PITCH_PX, type Display, stamperOf } from "../../../hal/display"
import { DOT_PX, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../../hal/handheld"
import { digitCount, STRIP_HEIGHT_PX, textRight } from "../../engine/text"
import { Ink } from "../../generated/inks"
import { Cell, columnOf, ROW_SHIFT, ROW_STRIDE, rowOf } from "../rules/field"
import type { Game } from "../rules/game"
import { CLASSIC_HEIGHT, CLASSIC_WIDTH } from "../rules/setup"
import { COIL_REACH_PX, View } from "./view"

const CELL_PX = DOT_PX
const HEAD_INK = Ink.White
const TEXT_TOP_PX = 2
const SCORE_LEFT_PX = 2
const CAPTION_LEFT_PX = 54
const CAPTION_WIDTH_PX = 24
/** The score and the caption are printed over this many rows of cells. */
const TEXT_ROWS = 3
const TEXT_HEIGHT_PX = CELL_PX * TEXT_ROWS
const DIGIT_COLUMNS = DIGIT_PITCH_PX / CELL_PX
const FIRST_CELL_BELOW_TEXT = (TEXT_ROWS + 1) * ROW_STRIDE

/** Classic's look: 2x2 cells, with the score printed over them. */
export class ClassicView extends View {
  /** In the rows under the text, cells from this column on are clear of it. */
  private firstClearColumn = 0
  private shownCaption = ""
  private shownHead = 0
  private shownDigits = 1

  constructor(game: Game, display: Display, bestScore: number) {
    super(game, display, bestScore, CELL_PX, 0)
  }

  override prepare(): void {
    this.display.forgetStamps()
    // Opens each digit's glyph, by drawing it out of sight.
    for (let digit = 0; digit < 10; digit++)
      this.display.digits(digit, 1, SCREEN_WIDTH_PX, 0, Ink.White)
  }

  override paint(): void {
    const display = this.display
    const field = this.game.field
    const wallInk = field.wraps ? Ink.Slate : Ink.Amber
    display.beginPatch(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX)
    display.clear(Ink.Soil)
    display.drawRect(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, wallInk)
    // A field smaller than Classic's is walled in.
    const right = CELL_PX * (field.width + 1)
    const bottom = CELL_PX * (field.height + 1)
    display.fillRect(
      right,
      CELL_PX,
      CELL_PX * (CLASSIC_WIDTH - field.width),
      CELL_PX * CLASSIC_HEIGHT,
      wallInk,
    )
    display.fillRect(
      CELL_PX,
      bottom,
      CELL_PX * CLASSIC_WIDTH,
      CELL_PX * (CLASSIC_HEIGHT - field.height),
      wallInk,
    )
    const head = (this.shownHead = this.game.snake.head)
    if (this.showsCoil)
      display.fillRect(pixelX(head) - COIL_REACH_PX, pixelY(head), COIL_REACH_PX, CELL_PX, Ink.Gold)
    this.paintContents(1, field.width + 1, field.height)
    this.measureText()
    this.paintScore()
    this.paintCaption()
    display.endPatch()
  }

  /** @hot */
  override update(): void {
    const game = this.game
    const snake = game.snake
    const head = snake.head
    const neck = this.shownHead
    const neckInk = snake.length > 1 ? Ink.Gold : Ink.Soil
    this.shownHead = head
    // Besides those two, a move changes either the tail's old cell or, after a meal, the new apple's.
    const other = snake.eaten ? game.apple : snake.vacated
    const otherInk = snake.eaten ? Ink.Mint : Ink.Soil
    const areClear = this.isClear(other) && this.isClear(head) && this.isClear(neck)
    if (areClear) {
      stamperOf(this.display).stampDot(pixelX(other), pixelY(other), otherInk)
      stamperOf(this.display).stampDots(
        pixelX(neck),
        pixelY(neck),
        neckInk,
        pixelX(head),
        pixelY(head),
        HEAD_INK,
      )
    } else {
      if (other) this.paintCell(other, otherInk)
      this.paintCell(neck, neckInk)
      this.paintCell(head, HEAD_INK)
    }
    if (snake.eaten) this.showNewScore(!areClear)
    if (this.caption() !== this.shownCaption) this.showNewCaption()
  }

  /** The bottom of the screen, or else as near to it as is clear. */
  override stripTop(): number {
    let top = SCREEN_HEIGHT_PX - STRIP_HEIGHT_PX
    while (isUnderStrip(this.game.snake.head, top) || isUnderStrip(this.game.apple, top)) top--
    return top
  }

  /** Whether it is a cell, and no text is near it. */
  private isClear(cell: number): boolean {
    return cell >= FIRST_CELL_BELOW_TEXT || columnOf(cell) >= this.firstClearColumn
  }

  private showNewCaption(): void {
    this.measureText()
    this.wipeText(CAPTION_LEFT_PX, CAPTION_WIDTH_PX, TEXT_HEIGHT_PX)
    this.paintCaption()
    this.display.endPatch()
  }

  private showNewScore(whole: boolean): void {
    const score = this.game.score
    // It has gone up by one, so its last digit has changed, and one more for each trailing zero.
    let digits = 1
    for (let unit = 10; !(score % unit); unit *= 10) digits++
    if (digits > this.shownDigits) {
      this.shownDigits = digits
      if (!this.shownCaption) this.firstClearColumn += DIGIT_COLUMNS
    } else if (whole) digits = this.shownDigits
    const left = SCORE_LEFT_PX + DIGIT_PITCH_PX * (this.shownDigits - digits)
    // The gaps beside and below the digits change only with a cell.
    const gapPx = whole ? 0 : 1
    this.wipeText(left, DIGIT_PITCH_PX * digits - gapPx, TEXT_HEIGHT_PX - gapPx)
    this.display.digits(score, digits, left, TEXT_TOP_PX, Ink.White)
    this.display.endPatch()
  }

  private measureText(): void {
    this.shownDigits = digitCount(this.game.score)
    this.shownCaption = this.caption()
    this.firstClearColumn = this.shownCaption ? ROW_STRIDE : 1 + DIGIT_COLUMNS * this.shownDigits
  }

  private paintCell(cell: number, ink: Ink): void {
    const display = this.display
    const x = pixelX(cell)
    const y = pixelY(cell)
    const isUnderScore = x < SCORE_LEFT_PX + DIGIT_PITCH_PX * this.shownDigits
    if (
      cell >= FIRST_CELL_BELOW_TEXT ||
      !(isUnderScore || (this.shownCaption && x >= CAPTION_LEFT_PX))
    )
      stamperOf(display).stampDot(x, y, ink)
    // After a meal, the score is about to be repainted with all that is under it.
    else if (!isUnderScore || !this.game.snake.eaten) {
      display.beginPatch(x, y, CELL_PX, CELL_PX)
      display.canvas.fillRect(x, y, CELL_PX, CELL_PX, ink)
      if (isUnderScore) this.paintScore()
      else this.paintCaption()
      display.endPatch()
    }
  }

  /** Opens a patch, which the caller ends, and paints the field in it. */
  private wipeText(left: number, widthPx: number, heightPx: number): void {
    const field = this.game.field
    const endColumn = (left + widthPx + 1) >> 1
    this.display.beginPatch(left, TEXT_TOP_PX, widthPx, heightPx)
    if (endColumn > field.width + 1 || field.height < TEXT_ROWS) this.paint()
    else {
      this.display.canvas.fillRect(left, TEXT_TOP_PX, widthPx, heightPx, Ink.Soil)
      this.paintContents(left >> 1, endColumn, TEXT_ROWS)
    }
  }

  /** Paints the snake in runs, found by native searches, so that a full board is quick too. Call inside a patch. */
  private paintContents(firstColumn: number, endColumn: number, rowCount: number): void {
    const cells = this.game.field.cells
    const canvas = this.display.canvas
    for (let row = rowCount << ROW_SHIFT; row; row -= ROW_STRIDE) {
      const end = row + endColumn
      for (let cell = row + firstColumn; cell >= 0 && cell < end;) {
        let runEnd = cells.indexOf(Cell.Free, cell)
        if (runEnd > end) runEnd = end
        canvas.fillRect(
          CELL_PX * (cell - row),
          pixelY(row),
          CELL_PX * (runEnd - cell),
          CELL_PX,
          Ink.Gold,
        )
        if (runEnd === end) break
        cell = cells.indexOf(Cell.Body, runEnd)
      }
    }
    this.paintWithin(this.game.apple, Ink.Mint, firstColumn, endColumn, rowCount)
    this.paintWithin(this.game.snake.head, HEAD_INK, firstColumn, endColumn, rowCount)
  }

  private paintWithin(
    cell: number,
    ink: Ink,
    firstColumn: number,
    endColumn: number,
    rowCount: number,
  ): void {
    if (rowOf(cell) <= rowCount && columnOf(cell) >= firstColumn && columnOf(cell) < endColumn)
      this.display.canvas.fillRect(pixelX(cell), pixelY(cell), CELL_PX, CELL_PX, ink)
  }

  private paintScore(): void {
    this.display.digits(this.game.score, this.shownDigits, SCORE_LEFT_PX, TEXT_TOP_PX, Ink.White)
  }

  private paintCaption(): void {
    textRight(
      this.display,
      this.shownCaption,
      CAPTION_LEFT_PX + CAPTION_WIDTH_PX,
      TEXT_TOP_PX,
      Ink.Sky,
    )
  }
}

function pixelX(cell: number): number {
  return CELL_PX * columnOf(cell)
}

function pixelY(cell: number): number {
  return CELL_PX * rowOf(cell)
}

/** With a cell's margin on each side. */
function isUnderStrip(cell: number, top: number): boolean {
  return pixelY(cell) > top - 2 * CELL_PX && pixelY(cell) < top + STRIP_HEIGHT_PX + CELL_PX
}
