import { DIGIT_PITCH_PX, type Display } from "../../../hal/display"
import { DOT_PX, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../../hal/handheld"
import { digitCount } from "../../engine/text"
import { Ink } from "../../generated/inks"
import { Cell, COLUMN_MASK, ROW_SHIFT, ROW_STRIDE } from "../rules/field"
import type { Game } from "../rules/game"
import { CLASSIC_HEIGHT, CLASSIC_WIDTH } from "../rules/settings"
import type { View } from "./view"

const CELL_PX = DOT_PX
const TEXT_TOP_PX = 2
const SCORE_LEFT_PX = 2
const PILOT_LABEL_LEFT_PX = 60
const PILOT_LABEL_WIDTH_PX = 18
/** The score and the pilot's label are printed over this many rows of cells. */
const TEXT_ROWS = 3
const TEXT_HEIGHT_PX = CELL_PX * TEXT_ROWS
const DIGIT_COLUMNS = DIGIT_PITCH_PX / CELL_PX
const FIRST_CELL_BELOW_TEXT = (TEXT_ROWS + 1) * ROW_STRIDE

/** Classic's look: 2x2 cells, with the score printed over them. */
export class ClassicView implements View {
  /** In the rows under the text, cells from this column on are clear of it. */
  private firstClearColumn = 0
  private shownPiloted = false
  private shownDigits = 1

  constructor(
    private readonly game: Game,
    private readonly display: Display,
  ) {}

  prepare(): void {
    this.display.forgetStamps()
    // Opens each digit's glyph, by drawing it out of sight.
    for (let digit = 0; digit < 10; digit++)
      this.display.digits(digit, 1, SCREEN_WIDTH_PX, 0, Ink.White)
  }

  paint(): void {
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
    this.paintContents(1, field.width + 1, field.height)
    this.measureText()
    this.paintScore()
    this.paintLabel()
    display.endPatch()
  }

  update(): void {
    const game = this.game
    const head = game.snake.head
    // A move changes two cells: the head, and either the tail's old cell or, after a meal, the new apple's.
    const other = game.snake.eaten ? game.apple : game.snake.vacated
    const otherInk = game.snake.eaten ? Ink.Mint : Ink.Soil
    const areClear =
      (other >= FIRST_CELL_BELOW_TEXT || (other & COLUMN_MASK) >= this.firstClearColumn) &&
      (head >= FIRST_CELL_BELOW_TEXT || (head & COLUMN_MASK) >= this.firstClearColumn)
    if (areClear) {
      // prettier-ignore
      this.display.dotPair(
        CELL_PX * (other & COLUMN_MASK), CELL_PX * (other >> ROW_SHIFT), otherInk,
        CELL_PX * (head & COLUMN_MASK), CELL_PX * (head >> ROW_SHIFT), Ink.Gold,
      )
    } else {
      if (other) this.paintCell(other, otherInk)
      this.paintCell(head, Ink.Gold)
    }
    if (game.piloted !== this.shownPiloted) {
      this.measureText()
      this.wipeText(PILOT_LABEL_LEFT_PX, PILOT_LABEL_WIDTH_PX, TEXT_HEIGHT_PX)
      this.paintLabel()
      this.display.endPatch()
    }
    if (game.snake.eaten) this.showNewScore(!areClear)
  }

  /** Classic shows nothing that changes between ticks. */
  updateStatus(): void {}

  markCell(cell: number, ink: number): void {
    this.display.drawRect(
      CELL_PX * (cell & COLUMN_MASK) - 1,
      CELL_PX * (cell >> ROW_SHIFT) - 1,
      CELL_PX + 2,
      CELL_PX + 2,
      ink,
    )
  }

  private showNewScore(whole: boolean): void {
    const score = this.game.score
    // It has gone up by one, so its last digit has changed, and one more for each trailing zero.
    let digits = 1
    for (let unit = 10; !(score % unit); unit *= 10) digits++
    if (digits > this.shownDigits) {
      this.shownDigits = digits
      if (!this.shownPiloted) this.firstClearColumn += DIGIT_COLUMNS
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
    this.shownPiloted = this.game.piloted
    this.firstClearColumn = this.shownPiloted ? ROW_STRIDE : 1 + DIGIT_COLUMNS * this.shownDigits
  }

  private paintCell(cell: number, ink: Ink): void {
    const display = this.display
    const x = CELL_PX * (cell & COLUMN_MASK)
    const y = CELL_PX * (cell >> ROW_SHIFT)
    const isUnderScore = x < SCORE_LEFT_PX + DIGIT_PITCH_PX * this.shownDigits
    if (
      cell >= FIRST_CELL_BELOW_TEXT ||
      !(isUnderScore || (this.shownPiloted && x >= PILOT_LABEL_LEFT_PX))
    )
      display.dot(x, y, ink)
    // After a meal, the score is about to be repainted with all that is under it.
    else if (!isUnderScore || !this.game.snake.eaten) {
      display.beginPatch(x, y, CELL_PX, CELL_PX)
      display.canvas.fillRect(x, y, CELL_PX, CELL_PX, ink)
      if (isUnderScore) this.paintScore()
      else this.paintLabel()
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
          CELL_PX * (row >> ROW_SHIFT),
          CELL_PX * (runEnd - cell),
          CELL_PX,
          Ink.Gold,
        )
        if (runEnd === end) break
        cell = cells.indexOf(Cell.Body, runEnd)
      }
    }
    const apple = this.game.apple
    const column = apple & COLUMN_MASK
    if (apple >> ROW_SHIFT <= rowCount && column >= firstColumn && column < endColumn) {
      canvas.fillRect(CELL_PX * column, CELL_PX * (apple >> ROW_SHIFT), CELL_PX, CELL_PX, Ink.Mint)
    }
  }

  private paintScore(): void {
    this.display.digits(this.game.score, this.shownDigits, SCORE_LEFT_PX, TEXT_TOP_PX, Ink.White)
  }

  private paintLabel(): void {
    if (this.shownPiloted) this.display.text("AUTO", PILOT_LABEL_LEFT_PX, TEXT_TOP_PX, Ink.Sky)
  }
}
