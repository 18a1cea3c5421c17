import type { Display } from "../../../hal/display"
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../../hal/handheld"
import { Ink, Sprite } from "../../generated/art"
import { Cell, COLUMN_MASK, CONTENT, Direction, REVERSE, ROW_SHIFT } from "../rules/field"
import { type Game, GLIDE_TICKS } from "../rules/game"
import { TILED_HEIGHT, TILED_WIDTH } from "../rules/rules"
import { STATUS_HEIGHT_PX, StatusLine } from "./status-line"
import type { View } from "./view"

const TILE_PX = 4
/** Where the row of edge cells above the field would start. */
const TOP_PX = STATUS_HEIGHT_PX + 1 - TILE_PX
/** A sliding sprite has this many frames for each direction, with the centred one in the middle. */
const SLIDE_FRAMES = 7
const CENTRED = 3
const NO_SPRITE = -1
/** By Cell. */
const SPRITE_OF: number[] = [
  NO_SPRITE,
  Sprite.Apple,
  Sprite.SpoilingApple,
  Sprite.Bonus,
  NO_SPRITE,
  Sprite.Brick,
]

/**
 * The look of Arcade, Orchard and Maze: 4x4 tiles under a status line. The rules move the snake
 * a whole cell at once. Over the next four ticks, its two ends slide into place.
 */
export class TiledView implements View {
  private readonly status: StatusLine

  constructor(
    private readonly game: Game,
    private readonly display: Display,
    bestScore: number,
  ) {
    this.status = new StatusLine(game, display, bestScore)
  }

  paint(): void {
    const display = this.display
    const field = this.game.field
    const body = this.game.body
    display.fillRect(
      0,
      STATUS_HEIGHT_PX,
      SCREEN_WIDTH_PX,
      SCREEN_HEIGHT_PX,
      field.wraps ? Ink.Black : Ink.Hedge,
    )
    display.fillRect(
      TILE_PX,
      TOP_PX + TILE_PX,
      TILE_PX * TILED_WIDTH,
      TILE_PX * TILED_HEIGHT,
      Ink.Grass,
    )
    this.status.paint()
    const cells = field.cells
    for (let content = Cell.Apple; content <= Cell.Wall; content++) {
      const sprite = SPRITE_OF[content]
      if (sprite === NO_SPRITE) continue
      for (let cell = cells.indexOf(content); cell >= 0; cell = cells.indexOf(content, cell + 1)) {
        display.sprite(
          sprite,
          TILE_PX * (cell & COLUMN_MASK),
          TOP_PX + TILE_PX * (cell >> ROW_SHIFT),
        )
      }
    }
    let cell = body.tail
    let entered = body.stepAfter(0)
    for (let segment = 1; segment < body.length - 1; segment++) {
      const left = body.stepAfter(segment)
      cell = field.neighbor(cell, entered)
      display.sprite(
        segmentSprite(entered, left),
        TILE_PX * (cell & COLUMN_MASK),
        TOP_PX + TILE_PX * (cell >> ROW_SHIFT),
      )
      entered = left
    }
    this.paintTail()
    this.paintHead()
  }

  update(): void {
    const game = this.game
    for (let index = 0; index < game.changedCount; index++) {
      const cell = game.changed[index]
      this.paintTile(cell, SPRITE_OF[game.field.cells[cell] & CONTENT], NO_SPRITE)
    }
    // The first two cells of an unrolling snake are both of its ends.
    if (game.vacated || game.body.length <= 2) this.paintTail()
    this.paintHead()
    if (game.phase === 1 || game.eaten) this.status.update()
  }

  updateStatus(): void {
    this.status.update()
  }

  markCell(cell: number, ink: number): void {
    this.display.drawRect(
      TILE_PX * (cell & COLUMN_MASK),
      TOP_PX + TILE_PX * (cell >> ROW_SHIFT),
      TILE_PX,
      TILE_PX,
      ink,
    )
  }

  private paintTail(): void {
    const game = this.game
    const body = game.body
    if (body.length < 2) return
    const step = game.tailStep
    const phase = game.phase
    const sliding = step && phase < GLIDE_TICKS
    if (step) {
      // Food may already have landed where the tail is leaving.
      const food = SPRITE_OF[game.field.cells[game.vacated] & CONTENT]
      this.paintTile(
        game.vacated,
        food,
        sliding ? Sprite.Tail + slideFrame(step, phase) : NO_SPRITE,
      )
    }
    const onward = body.stepAfter(0)
    if (sliding)
      this.paintTile(
        body.tail,
        segmentSprite(step, onward),
        Sprite.Tail + slideFrame(step, phase - GLIDE_TICKS),
      )
    else this.paintTile(body.tail, NO_SPRITE, Sprite.Tail + slideFrame(onward, 0))
  }

  private paintHead(): void {
    const game = this.game
    const body = game.body
    const heading = game.heading || Direction.Right
    const phase = game.phase
    const sliding = phase < GLIDE_TICKS
    if (body.length > 1) {
      const neck = game.field.neighbor(body.head, REVERSE[heading])
      const under =
        body.length > 2
          ? segmentSprite(body.stepAfter(body.length - 3), heading)
          : Sprite.Tail + slideFrame(heading, 0)
      this.paintTile(neck, under, sliding ? Sprite.Head + slideFrame(heading, phase) : NO_SPRITE)
    }
    const under = !sliding
      ? NO_SPRITE
      : body.head === game.vacated
        ? Sprite.Tail + slideFrame(game.tailStep, phase)
        : SPRITE_OF[game.eaten]
    this.paintTile(body.head, under, Sprite.Head + slideFrame(heading, phase - GLIDE_TICKS))
  }

  private paintTile(cell: number, under: number, over: number): void {
    const display = this.display
    const x = TILE_PX * (cell & COLUMN_MASK)
    const y = TOP_PX + TILE_PX * (cell >> ROW_SHIFT)
    display.beginPatch(x, y, TILE_PX, TILE_PX)
    display.fillRect(x, y, TILE_PX, TILE_PX, Ink.Grass)
    if (under !== NO_SPRITE) display.sprite(under, x, y)
    if (over !== NO_SPRITE) display.sprite(over, x, y)
    display.endPatch()
  }
}

/** The frame of a sprite that points in `direction`, pushed that way by -3 to 3 pixels. */
function slideFrame(direction: Direction, pushedPx: number): number {
  return (direction - Direction.Up) * SLIDE_FRAMES + CENTRED + pushedPx
}

/** The body tile that is entered going one way and left going another. */
function segmentSprite(entered: Direction, left: Direction): number {
  if (entered === left) return Sprite.Body + left - Direction.Up
  // The corner's turns each join one side to the next one clockwise.
  const side = REVERSE[entered]
  return Sprite.Corner + (left === (side & 3) + 1 ? side : left) - Direction.Up
}
