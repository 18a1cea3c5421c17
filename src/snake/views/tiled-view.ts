import { type Display, stamperOf } from "../../../hal/display"
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../../hal/handheld"
import { paintCard } from "../../engine/card"
import { Sprite } from "../../generated/snake-assets"
import { Cell, Direction } from "../rules/field"
import type { Game } from "../rules/game"
import { GlidingSnake } from "./gliding-snake"
import { type Look, paintObstacles } from "./scenery"
import type { StatusLine } from "./status-line"
import { EDGE_TOP_PX, paintTile, SPRITE_OF, spriteAt, TILE_PX, tileLeft, tileTop } from "./tiles"
import { View } from "./view"

/** Draws what glides. `GlidingSnake` says what each member is for. */
export interface Glider {
  prepare(): void
  paint(phase: number): void
  glide(phase: number): void
}

/** A field of 4x4 tiles under a status line. */
export class TiledView extends View {
  private shownMoves!: number
  private shownPhase!: number

  constructor(
    game: Game,
    display: Display,
    private readonly status: StatusLine,
    private readonly look: Look,
    private readonly snake: Glider = new GlidingSnake(game.snake, display, look.tuft),
  ) {
    super(game, display, status.bestScore, TILE_PX, EDGE_TOP_PX)
    this.lendsTop = true
  }

  override prepare(): void {
    this.snake.prepare()
    stamperOf(this.display).prepareSprite(this.look.tuft)
    stamperOf(this.display).prepareSprite(SPRITE_OF[Cell.Apple])
    // The bulge and the four mouths, or a first meal's frame would be twice as long.
    stamperOf(this.display).prepareSprite(Sprite.Bulge)
    for (let turn = 0; turn < 4; turn++) stamperOf(this.display).prepareSprite(Sprite.Mouth + turn)
  }

  override paint(): void {
    const display = this.display
    const game = this.game
    const cells = game.field.cells
    display.beginPatch(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX)
    paintCard(display, this.look.ground, this.look.variant)
    if (this.showsCoil) this.paintCoil()
    paintObstacles(display, cells, this.look)
    this.status.paint(this.caption())
    for (let content = Cell.Apple; content <= Cell.Bonus; content++)
      for (let cell = cells.indexOf(content); cell >= 0; cell = cells.indexOf(content, cell + 1))
        this.paintFood(cell)
    this.snake.paint(game.phase)
    this.shownMoves = game.moves
    this.shownPhase = game.phase
    this.status.dueMs = 0
    display.endPatch()
  }

  /** @hot */
  override update(): void {
    const game = this.game
    const phase = game.phase
    let shown = this.shownPhase
    this.shownPhase = phase
    if (game.moves !== this.shownMoves) {
      this.shownMoves = game.moves
      shown = 0
      for (let index = 0; index < game.changedCount; index++) this.paintFood(game.changed[index])
      this.updateStatus()
      if (game.snake.eaten) this.status.dueMs = 0
    } else if (game.elapsedMs >= this.status.dueMs) this.updateStatus()
    // The move that ends a game does all of its glide at once.
    while (shown < phase) this.snake.glide(++shown)
  }

  override updateStatus(): void {
    this.status.update(this.caption())
  }

  private paintCoil(): void {
    const snake = this.game.snake
    const turn = (snake.heading || Direction.Right) - Direction.Up
    this.display.sprite(
      Sprite.Coil + turn,
      tileLeft(snake.head) - TILE_PX,
      tileTop(snake.head) - TILE_PX,
    )
  }

  private paintFood(cell: number): void {
    // The glide sees to the cell that the tail is leaving.
    if (cell !== this.game.snake.vacated)
      paintTile(this.display, cell, spriteAt(this.game.field, cell, this.look.tuft))
  }
}
