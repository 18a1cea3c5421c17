import { DIGIT_PITCH_PX, type Display } from "../../../hal/display"
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../../hal/handheld"
import { digitCount } from "../../engine/text"
import { Ink } from "../../generated/art"
import { Cell, COLUMN_MASK, ROW_SHIFT, ROW_STRIDE } from "../rules/field"
import type { Game } from "../rules/game"
import { CLASSIC_HEIGHT, CLASSIC_WIDTH } from "../rules/rules"
import type { View } from "./view"

const CELL_PX = 2
const TEXT_TOP_PX = 2
const SCORE_LEFT_PX = 2
const PILOT_LABEL_LEFT_PX = 60
const PILOT_LABEL_WIDTH_PX = 18
/** The score and the pilot's label are printed over this many rows of cells. */
const TEXT_ROWS = 3
const FIRST_CELL_BELOW_TEXT = (TEXT_ROWS + 1) * ROW_STRIDE

/** Classic's look: 2x2 cells, with the score printed over them. */
export class ClassicView implements View {
  private shownScore = 0
  private shownDigits = 1
  private shownPiloted = false

  constructor(
    private readonly game: Game,
    private readonly display: Display,
  ) {}

  paint(): void {
    const display = this.display
    const field = this.game.field
    const wallInk = field.wraps ? Ink.Slate : Ink.Amber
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
    this.shownScore = this.game.score
    this.shownDigits = digitCount(this.shownScore)
    this.shownPiloted = this.game.piloted
    this.paintContents()
    this.paintText()
  }

  update(): void {
    const game = this.game
    const head = game.body.head
    if (game.vacated && game.vacated !== head) this.paintCell(game.vacated, Ink.Soil)
    this.paintCell(head, Ink.Gold)
    if (game.changedCount) this.paintCell(game.apple, Ink.Mint)
    if (game.eaten || game.piloted !== this.shownPiloted) this.updateStatus()
  }

  updateStatus(): void {
    const game = this.game
    if (game.score !== this.shownScore) {
      // Usually only the last digit has changed.
      const lastOnly = game.score === this.shownScore + 1 && game.score % 10 !== 0
      this.shownScore = game.score
      this.shownDigits = digitCount(game.score)
      const widthPx = this.shownDigits * DIGIT_PITCH_PX
      const changedPx = lastOnly ? DIGIT_PITCH_PX : widthPx
      this.repaintUnderText(SCORE_LEFT_PX + widthPx - changedPx, changedPx)
    }
    if (game.piloted !== this.shownPiloted) {
      this.shownPiloted = game.piloted
      this.repaintUnderText(PILOT_LABEL_LEFT_PX, PILOT_LABEL_WIDTH_PX)
    }
  }

  markCell(cell: number, ink: number): void {
    this.display.drawRect(
      CELL_PX * (cell & COLUMN_MASK) - 1,
      CELL_PX * (cell >> ROW_SHIFT) - 1,
      CELL_PX + 2,
      CELL_PX + 2,
      ink,
    )
  }

  private paintCell(cell: number, ink: Ink): void {
    const display = this.display
    const x = CELL_PX * (cell & COLUMN_MASK)
    const y = CELL_PX * (cell >> ROW_SHIFT)
    if (cell >= FIRST_CELL_BELOW_TEXT || !this.hasTextAt(x)) {
      display.fillRect(x, y, CELL_PX, CELL_PX, ink)
      return
    }
    display.beginPatch(x, y, CELL_PX, CELL_PX)
    display.fillRect(x, y, CELL_PX, CELL_PX, ink)
    this.paintText()
    display.endPatch()
  }

  private hasTextAt(x: number): boolean {
    return (
      x < SCORE_LEFT_PX + this.shownDigits * DIGIT_PITCH_PX ||
      (this.shownPiloted && x >= PILOT_LABEL_LEFT_PX)
    )
  }

  private repaintUnderText(left: number, widthPx: number): void {
    const display = this.display
    const field = this.game.field
    display.beginPatch(left, TEXT_TOP_PX, widthPx, CELL_PX * TEXT_ROWS)
    display.fillRect(left, TEXT_TOP_PX, widthPx, CELL_PX * TEXT_ROWS, Ink.Soil)
    for (let row = 1; row <= TEXT_ROWS; row++) {
      for (let column = left >> 1; column < (left + widthPx) >> 1; column++) {
        const content =
          row > field.height || column > field.width
            ? Cell.Edge
            : field.cells[(row << ROW_SHIFT) + column]
        if (!content) continue
        const ink =
          content === Cell.Body
            ? Ink.Gold
            : content === Cell.Apple
              ? Ink.Mint
              : field.wraps
                ? Ink.Slate
                : Ink.Amber
        display.fillRect(CELL_PX * column, CELL_PX * row, CELL_PX, CELL_PX, ink)
      }
    }
    this.paintText()
    display.endPatch()
  }

  /** Paints the snake in runs, found by native searches, so that a full board is quick too. */
  private paintContents(): void {
    const game = this.game
    const cells = game.field.cells
    for (let start = cells.indexOf(Cell.Body); start >= 0;) {
      const rowEnd = (start & ~COLUMN_MASK) + game.field.width + 1
      const end = Math.min(cells.indexOf(Cell.Free, start), rowEnd)
      this.display.fillRect(
        CELL_PX * (start & COLUMN_MASK),
        CELL_PX * (start >> ROW_SHIFT),
        CELL_PX * (end - start),
        CELL_PX,
        Ink.Gold,
      )
      start = cells.indexOf(Cell.Body, end)
    }
    if (game.apple) this.paintCell(game.apple, Ink.Mint)
  }

  private paintText(): void {
    this.display.digits(this.shownScore, this.shownDigits, SCORE_LEFT_PX, TEXT_TOP_PX, Ink.White)
    if (this.shownPiloted) this.display.text("AUTO", PILOT_LABEL_LEFT_PX, TEXT_TOP_PX, Ink.Sky)
  }
}
