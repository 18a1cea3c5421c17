import type { Display } from "../../../hal/display"
import { DOT_PX, SCREEN_HEIGHT_PX } from "../../../hal/handheld"
import { paintStrip, STRIP_HEIGHT_PX } from "../../engine/text"
import type { Ink } from "../../generated/inks"
import { Sprite } from "../../generated/snake-assets"
import { Cell, columnOf, ROW_STRIDE, rowOf } from "../rules/field"
import { type Game, Status } from "../rules/game"
import type { Snake } from "../rules/snake"

/** For how many moves after a meal its news is shown. */
const NEWS_MOVES = 14
export const COIL_REACH_PX = 6
const STATUS_PX = 7
// The screen's height as 32 bands of two pixels, a bit for each. These are how many each thing touches.
const STRIP_BANDS = 0x1f
const CELL_BANDS = 7

/** That frame of a glide has enough to draw, so news of the meal waits for the next. */
export function isMealsFirstFrame(game: Game): boolean {
  return game.moves === game.mealMove && game.phase === 1 && game.ticksPerMove > 1
}

/** Draws a game. Painting everything and updating after each tick must give the same picture. */
export abstract class View {
  /** Says what this is, if it is not a game being played. Set it before painting. */
  label = ""
  /** Whether to give a snake that is still one cell the body that it will unroll. */
  showsCoil?: boolean
  /** Whether a strip may take the place of the status line. */
  protected lendsTop?: boolean
  /** Any second snake. */
  protected rival?: Snake

  constructor(
    protected readonly game: Game,
    protected readonly display: Display,
    readonly bestScore: number,
    private readonly cellPx: number,
    /** Where the row of edge cells above the field starts. */
    private readonly edgeTopPx: number,
  ) {}

  /** Does any slow set-up before the first tick. */
  abstract prepare(): void

  abstract paint(): void

  /** Draws what the last tick changed. */
  abstract update(): void

  /** Draws only the numbers, which can change without a tick. */
  updateStatus(): void {}

  /** Frames whatever was hit, if a crash has stopped the game. */
  markCrash(isLit: boolean): void {
    if (this.game.status === Status.Over || this.game.status === Status.Setback)
      this.markTarget(this.game.snake, isLit)
  }

  /** Stops showing the coil. The next paint then reaches the glass wherever that was. */
  forgetCoil(): void {
    const head = this.game.snake.head
    this.showsCoil = false
    this.display.beginPatch(
      this.leftOf(head) - COIL_REACH_PX,
      this.topOf(head) - COIL_REACH_PX,
      3 * COIL_REACH_PX,
      3 * COIL_REACH_PX,
    )
    this.display.endPatch()
  }

  leftOf(cell: number): number {
    return this.cellPx * columnOf(cell)
  }

  topOf(cell: number): number {
    return this.edgeTopPx + this.cellPx * rowOf(cell)
  }

  announce(text: string, ink: Ink): void {
    paintStrip(this.display, text, this.stripTop(), ink)
  }

  /** Where a strip of text hides no food, no head and nothing that a head has hit. */
  stripTop(): number {
    const cells = this.game.field.cells
    let bands = 0
    for (let food = Cell.Apple; food <= Cell.Bonus; food++)
      for (let cell = cells.indexOf(food); cell >= 0; cell = cells.indexOf(food, cell + 1))
        bands |= this.bandsOf(cell)
    // If it can, it leaves the rows beside each head too.
    for (let margin = ROW_STRIDE; margin >= 0; margin -= ROW_STRIDE) {
      const snakes =
        this.bandsNear(this.game.snake, margin) |
        this.bandsNear(this.rival || this.game.snake, margin)
      const taken = bands | snakes
      if (this.lendsTop && !(taken & STRIP_BANDS)) return 0
      for (let top = SCREEN_HEIGHT_PX - STRIP_HEIGHT_PX; top >= STATUS_PX; top -= 2)
        if (!((taken >> (top >> 1)) & STRIP_BANDS)) return top
    }
    return STATUS_PX
  }

  /** The cell may be part of the edge. */
  protected markTarget(snake: Snake, isLit: boolean): void {
    const cell = snake.target()
    const mark = Sprite.SmallCrash + this.cellPx - DOT_PX + +isLit
    this.display.sprite(mark, this.leftOf(cell) - 1, this.topOf(cell) - 1)
  }

  /**
   * A few capitals for the top of the screen, or none.
   * @hot
   */
  protected caption(): string {
    const game = this.game
    if (this.label) return this.label
    if (game.moves < game.mealMove + NEWS_MOVES && !isMealsFirstFrame(game)) {
      if (game.lastMealBeat(this.bestScore)) return "BEST!"
      if (game.mealPoints > 1) return "+" + game.mealPoints
    }
    return game.piloted ? "AUTO" : ""
  }

  private bandsNear(snake: Snake, margin: number): number {
    const around = this.bandsOf(snake.head - margin) | this.bandsOf(snake.head + margin)
    return around | this.bandsOf(snake.target())
  }

  private bandsOf(cell: number): number {
    return CELL_BANDS << (this.topOf(cell) >> 1)
  }
}
