import type { Display } from "../../../hal/display"
import { SCREEN_HEIGHT_PX } from "../../../hal/handheld"
import { STRIP_HEIGHT_PX } from "../../engine/text"
import type { Ink } from "../../generated/inks"
import { columnOf, rowOf } from "../rules/field"
import type { Game } from "../rules/game"

/** For how many moves after a meal its news is shown. */
const NEWS_MOVES = 14
export const COIL_REACH_PX = 6

/** Draws a game. Painting everything and updating after each tick must give the same picture. */
export abstract class View {
  /** Says what this is, if it is not a game being played. Set it before painting. */
  label = ""
  /** Whether to give a snake that is still one cell the body that it will unroll. */
  showsCoil?: boolean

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

  /** Frames one cell, which may be part of the edge. */
  markCell(cell: number, ink: Ink): void {
    const sizePx = this.cellPx + 2
    this.display.drawRect(this.leftOf(cell) - 1, this.topOf(cell) - 1, sizePx, sizePx, ink)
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

  /** Where a strip of text hides neither the head nor any food. */
  stripTop(): number {
    return 0
  }

  /** Where a strip is far from the head, and so from whatever it hit. */
  farStripTop(): number {
    return 2 * this.topOf(this.game.snake.head) < SCREEN_HEIGHT_PX
      ? SCREEN_HEIGHT_PX - STRIP_HEIGHT_PX
      : 0
  }

  /**
   * A few capitals for the top of the screen, or none.
   * @hot
   */
  protected caption(): string {
    const game = this.game
    if (this.label) return this.label
    if (game.moves < game.mealMove + NEWS_MOVES) {
      if (game.lastMealBeat(this.bestScore)) return "BEST!"
      if (game.mealPoints > 1) return "+" + game.mealPoints
    }
    return game.piloted ? "AUTO" : ""
  }
}
