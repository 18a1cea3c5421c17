import type { Display } from "../../../hal/display"
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../../hal/handheld"
import { Ink } from "../../generated/inks"
import { Sprite } from "../../generated/snake-assets"
import { Cell, ROW_STRIDE } from "../rules/field"
import type { Game } from "../rules/game"
import { TILED_HEIGHT, TILED_WIDTH } from "../rules/settings"
import { GlidingSnake } from "./gliding-snake"
import type { StatusLine } from "./status-line"
import { leftOf, paintTile, SPRITE_OF, TILE_PX, topOf } from "./tiles"
import type { View } from "./view"

/** A field of 4x4 tiles under a status line. */
export class TiledView implements View {
  private shownMoves = 0
  private shownPhase = 0
  private readonly snake: GlidingSnake

  constructor(
    private readonly game: Game,
    private readonly display: Display,
    private readonly status: StatusLine,
  ) {
    this.snake = new GlidingSnake(game.snake, display)
  }

  prepare(): void {
    this.snake.prepare()
    for (const sprite of SPRITE_OF) this.display.prepareStamp(sprite)
  }

  paint(): void {
    const display = this.display
    const game = this.game
    const cells = game.field.cells
    display.beginPatch(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX)
    display.clear(game.field.wraps ? Ink.Black : Ink.Hedge)
    display.fillRect(
      TILE_PX,
      topOf(ROW_STRIDE),
      TILE_PX * TILED_WIDTH,
      TILE_PX * TILED_HEIGHT,
      Ink.Grass,
    )
    this.status.paint()
    for (let content = Cell.Apple; content <= Cell.Bonus; content++)
      for (let cell = cells.indexOf(content); cell >= 0; cell = cells.indexOf(content, cell + 1))
        this.paintFood(cell)
    for (let cell = cells.indexOf(Cell.Wall); cell >= 0; cell = cells.indexOf(Cell.Wall, cell + 1))
      display.sprite(Sprite.Brick, leftOf(cell), topOf(cell))
    this.snake.paint(game.phase)
    this.shownMoves = game.moves
    this.shownPhase = game.phase
    display.endPatch()
  }

  update(): void {
    const game = this.game
    if (game.moves !== this.shownMoves) {
      this.shownMoves = game.moves
      this.shownPhase = 0
      for (let index = 0; index < game.changedCount; index++) this.paintFood(game.changed[index])
      this.status.update()
    } else if (game.elapsedMs % 1000 < game.tickMs) this.status.update()
    // The move that ends a game does all of its glide at once.
    while (this.shownPhase < game.phase) this.snake.glide(++this.shownPhase)
  }

  updateStatus(): void {
    this.status.update()
  }

  markCell(cell: number, ink: number): void {
    this.display.drawRect(leftOf(cell), topOf(cell), TILE_PX, TILE_PX, ink)
  }

  private paintFood(cell: number): void {
    // The glide sees to the cell that the tail is leaving.
    if (cell !== this.game.snake.vacated)
      paintTile(this.display, cell, SPRITE_OF[this.game.field.contentOf(cell)])
  }
}
