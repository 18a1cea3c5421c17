import type { Display } from "../../../hal/display"
import { type Bitmap, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../../hal/handheld"
import { Ink, Sprite } from "../../generated/art"
import { Cell, COLUMN_MASK, CONTENT, Direction, REVERSE, ROW_SHIFT, STEP } from "../rules/field"
import { type Game, GLIDE_TICKS } from "../rules/game"
import { MAX_CELLS, TILED_HEIGHT, TILED_WIDTH } from "../rules/rules"
import { STATUS_HEIGHT_PX, StatusLine } from "./status-line"
import type { View } from "./view"

const TILE_PX = 4
const HALF_PX = TILE_PX / 2
/** Where the row of edge cells above the field would start. */
const TOP_PX = STATUS_HEIGHT_PX + 1 - TILE_PX
const FIELD_TOP_PX = TOP_PX + TILE_PX
const FIELD_WIDTH_PX = TILE_PX * TILED_WIDTH
const FIELD_HEIGHT_PX = TILE_PX * TILED_HEIGHT
/** By Direction, along its own axis. */
const STEP_PX: number[] = [0, -TILE_PX, TILE_PX, TILE_PX, -TILE_PX]
/** A sliding sprite has this many frames for each direction, with the centred one in the middle. */
const SLIDE_FRAMES = 7
/** Adding SLIDE_FRAMES times a Direction to either gives its centred frame. */
const HEAD = Sprite.Head + 3 - SLIDE_FRAMES * Direction.Up
const TAIL = Sprite.Tail + 3 - SLIDE_FRAMES * Direction.Up
/** A sprite with halves is followed by them. */
const UPPER = 1
const LOWER = 2
const FRAMES_WITH_HALVES = 3
/** By Cell. */
const SPRITE_OF: number[] = [Sprite.Grass, Sprite.Apple, Sprite.SpoilingApple, Sprite.Bonus]

/**
 * The look of Arcade, Orchard and Maze: 4x4 tiles under a status line. The rules move the snake a
 * whole cell at once. Over four ticks its two ends then slide into place, each stamped one pixel on.
 */
export class TiledView implements View {
  private shownMoves = 0
  private shownPhase = 0
  private readonly status: StatusLine

  constructor(
    private readonly game: Game,
    private readonly display: Display,
    bestScore: number,
  ) {
    this.status = new StatusLine(game, display, bestScore)
  }

  prepare(): void {
    for (let direction = Direction.Up; direction <= Direction.Left; direction++) {
      this.display.prepareStamp(HEAD + SLIDE_FRAMES * direction)
      this.display.prepareStamp(TAIL + SLIDE_FRAMES * direction)
      this.display.prepareStamp(segmentSprite(direction, (direction & 3) + 1))
    }
    for (const sprite of SPRITE_OF) this.display.prepareStamp(sprite)
  }

  /** Paints the field as it was before the last move's glide, then replays the glide so far. */
  paint(): void {
    const display = this.display
    const game = this.game
    const cells = game.field.cells
    display.beginPatch(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX)
    display.clear(game.field.wraps ? Ink.Black : Ink.Hedge)
    display.fillRect(TILE_PX, FIELD_TOP_PX, FIELD_WIDTH_PX, FIELD_HEIGHT_PX, Ink.Grass)
    this.status.paint()
    for (let content = Cell.Apple; content <= Cell.Bonus; content++) {
      for (let cell = cells.indexOf(content); cell >= 0; cell = cells.indexOf(content, cell + 1)) {
        if (cell !== game.vacated) this.paintFood(cell)
      }
    }
    this.paintWalls()
    this.paintBody()
    if (game.eaten) this.paintTile(game.body.head, SPRITE_OF[game.eaten])
    for (let phase = game.body.length > 1 ? 1 : GLIDE_TICKS; phase <= game.phase; phase++)
      this.glide(phase)
    this.shownMoves = game.moves
    this.shownPhase = game.phase
    display.endPatch()
  }

  update(): void {
    const game = this.game
    if (game.moves !== this.shownMoves) {
      this.shownMoves = game.moves
      this.shownPhase = 0
      for (let index = 0; index < game.changedCount; index++) {
        // Food that lands where the tail is leaving shows once the tail has gone.
        if (game.changed[index] !== game.vacated) this.paintFood(game.changed[index])
      }
      this.status.update()
    } else if (game.elapsedMs % 1000 < game.tickMs) this.status.update()
    // The move that ends a game does all of its glide at once.
    while (this.shownPhase < game.phase) this.glide(++this.shownPhase)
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

  /** Draws the ends `phase` pixels into the last move, over the picture of the phase before. */
  private glide(phase: number): void {
    const game = this.game
    const body = game.body
    const heading = game.heading || Direction.Right
    const behindPx = GLIDE_TICKS - phase
    // The head leaves straight body behind it, so a corner is mended as the head starts and ends.
    if ((phase === 1 || !behindPx) && body.length > 2) {
      const entered = body.stepAfter(body.length - 3)
      if (entered !== heading)
        this.paintTile(
          game.field.neighbor(body.head, REVERSE[heading]),
          segmentSprite(entered, heading),
        )
    }
    if (game.vacated && behindPx) this.paintEnd(TAIL, body.tail, game.tailStep, behindPx)
    else if (game.vacated || body.length === 2) this.paintEnd(TAIL, body.tail, body.stepAfter(0), 0)
    if (
      !behindPx &&
      game.vacated &&
      game.vacated !== body.head &&
      game.field.cells[game.vacated] & CONTENT
    )
      this.paintFood(game.vacated)
    this.paintEnd(HEAD, body.head, heading, behindPx)
  }

  /** Draws the head or the tail that many pixels short of `cell`. */
  private paintEnd(end: number, cell: number, direction: Direction, behindPx: number): void {
    const sprite = end + SLIDE_FRAMES * direction
    const x = TILE_PX * (cell & COLUMN_MASK)
    const y = TOP_PX + TILE_PX * (cell >> ROW_SHIFT)
    if (behindPx && this.game.field.cells[cell - STEP[direction]] === Cell.Edge) {
      // It is wrapping round, so each side gets its own part.
      const from = this.game.field.neighbor(cell, REVERSE[direction])
      this.display.sprite(
        sprite + TILE_PX - behindPx,
        TILE_PX * (from & COLUMN_MASK),
        TOP_PX + TILE_PX * (from >> ROW_SHIFT),
      )
      this.display.sprite(sprite - behindPx, x, y)
    } else if (direction & 1)
      this.display.stamp(sprite, x, y + behindPx * (Direction.Right - direction))
    else this.display.stamp(sprite, x + behindPx * (direction - Direction.Down), y)
  }

  // The next two draw halves straight onto the canvas. Through `sprite`, a crowded field would take twice as long.

  private paintWalls(): void {
    const cells = this.game.field.cells
    const canvas = this.display.canvas
    const upper = this.display.bitmapOf(Sprite.Brick + UPPER)
    const lower = this.display.bitmapOf(Sprite.Brick + LOWER)
    for (
      let cell = cells.indexOf(Cell.Wall);
      cell >= 0;
      cell = cells.indexOf(Cell.Wall, cell + 1)
    ) {
      const x = TILE_PX * (cell & COLUMN_MASK)
      const y = TOP_PX + TILE_PX * (cell >> ROW_SHIFT)
      canvas.drawTransparentImage(upper, x, y)
      canvas.drawTransparentImage(lower, x, y + HALF_PX)
    }
  }

  /** From the tail's cell up to the neck. */
  private paintBody(): void {
    const body = this.game.body
    const wraps = this.game.field.wraps
    // By the steps into and out of a segment.
    const halvesBySteps: Bitmap[][][] = [[], [], [], [], []]
    const steps = body.steps
    const canvas = this.display.canvas
    let x = TILE_PX * (body.tail & COLUMN_MASK)
    let y = TOP_PX + TILE_PX * (body.tail >> ROW_SHIFT)
    let entered = this.game.tailStep || body.stepAfter(0)
    let at = body.tailIndex
    for (let remaining = body.length - 1; remaining; remaining -= 1) {
      const left: Direction = steps[at]
      const halves =
        halvesBySteps[entered][left] ||
        (halvesBySteps[entered][left] = this.halvesOf(segmentSprite(entered, left)))
      canvas.drawTransparentImage(halves[0], x, y)
      canvas.drawTransparentImage(halves[1], x, y + HALF_PX)
      if (left & 1) {
        y += STEP_PX[left]
        if (wraps) y = ((y + FIELD_HEIGHT_PX - FIELD_TOP_PX) % FIELD_HEIGHT_PX) + FIELD_TOP_PX
      } else {
        x += STEP_PX[left]
        if (wraps) x = ((x + FIELD_WIDTH_PX - TILE_PX) % FIELD_WIDTH_PX) + TILE_PX
      }
      at += 1
      if (at === MAX_CELLS) at = 0
      entered = left
    }
    if (body.length > 1 && !this.game.tailStep) this.paintEnd(TAIL, body.tail, body.stepAfter(0), 0)
  }

  private halvesOf(sprite: number): Bitmap[] {
    return [this.display.bitmapOf(sprite + UPPER), this.display.bitmapOf(sprite + LOWER)]
  }

  private paintFood(cell: number): void {
    this.paintTile(cell, SPRITE_OF[this.game.field.cells[cell] & CONTENT])
  }

  private paintTile(cell: number, sprite: number): void {
    this.display.stamp(
      sprite,
      TILE_PX * (cell & COLUMN_MASK),
      TOP_PX + TILE_PX * (cell >> ROW_SHIFT),
    )
  }
}

/** The body tile that is entered going one way and left going another. */
function segmentSprite(entered: Direction, left: Direction): number {
  if (entered === left) return Sprite.Body + FRAMES_WITH_HALVES * (left - Direction.Up)
  // The corner's turns each join one side to the next one clockwise.
  const side = REVERSE[entered]
  return (
    Sprite.Corner + FRAMES_WITH_HALVES * ((left === (side & 3) + 1 ? side : left) - Direction.Up)
  )
}
