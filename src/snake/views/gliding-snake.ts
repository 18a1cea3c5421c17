import { type Display, stamperOf } from "../../../hal/display"
import type { Bitmap } from "../../../hal/handheld"
import { Sprite } from "../../generated/snake-assets"
import { Cell, COLUMN_MASK, Direction, REVERSE, ROW_SHIFT, STEP, SWALLOWED } from "../rules/field"
import { GLIDE_TICKS } from "../rules/game"
import type { Snake } from "../rules/snake"
import { EDGE_TOP_PX, tileLeft, paintTile, SPRITE_OF, spriteAt, TILE_PX, tileTop } from "./tiles"

/** A sliding sprite has this many frames for each direction, with the centred one in the middle. */
const SLIDE_FRAMES = 7
/** Adding SLIDE_FRAMES times a Direction to either gives its centred frame. */
const HEAD = Sprite.Head + 3 - SLIDE_FRAMES * Direction.Up
const TAIL = Sprite.Tail + 3 - SLIDE_FRAMES * Direction.Up
/** A sprite with halves is followed by them. */
const FRAMES_WITH_HALVES = 3

/**
 * Draws one snake on a tiled field. The rules move it a whole cell at once. Over four ticks its two
 * ends then slide into place, each stamped one pixel on.
 */
export class GlidingSnake {
  private isMouthOpen = false

  constructor(
    private readonly snake: Snake,
    private readonly display: Display,
    private readonly tuft: Sprite,
    /** Added to each of its sprites' ids, for a snake with other looks. */
    private readonly skin: number = 0,
  ) {}

  prepare(): void {
    for (let direction = Direction.Up; direction <= Direction.Left; direction++) {
      stamperOf(this.display).prepareSprite(this.skin + HEAD + SLIDE_FRAMES * direction)
      stamperOf(this.display).prepareSprite(this.skin + TAIL + SLIDE_FRAMES * direction)
      stamperOf(this.display).prepareSprite(
        this.skin + segmentSprite(direction, (direction & 3) + 1),
      )
    }
  }

  /** Paints it as it was before the last move, then replays the glide up to `phase`. Call inside a patch. */
  paint(phase: number): void {
    const snake = this.snake
    this.isMouthOpen = false
    this.paintSegments()
    if (snake.length > 1 && !snake.tailStep) this.paintEnd(TAIL, snake.tail, snake.stepAfter(0), 0)
    if (snake.eaten) paintTile(this.display, snake.head, SPRITE_OF[snake.eaten])
    for (let shown = snake.length > 1 ? 1 : GLIDE_TICKS; shown <= phase; shown++) this.glide(shown)
  }

  /** Draws the ends `phase` pixels into the last move, over the picture of the phase before. */
  glide(phase: number): void {
    const snake = this.snake
    const heading = snake.heading || Direction.Right
    const behindPx = GLIDE_TICKS - phase
    if (phase === 1 || !behindPx) {
      if (behindPx) this.isMouthOpen = !!snake.eaten || this.seesFood()
      else if (snake.eaten) this.isMouthOpen = false
      if (snake.length > 2) this.mendNeck()
    }
    if (snake.vacated && behindPx) this.paintEnd(TAIL, snake.tail, snake.tailStep, behindPx)
    else if (snake.vacated || snake.length === 2) this.settleTail()
    this.paintEnd(HEAD, snake.head, heading, behindPx)
  }

  private seesFood(): boolean {
    const field = this.snake.field
    const ahead = field.contentOf(field.neighbor(this.snake.head, this.snake.heading))
    return ahead > Cell.Free && ahead < Cell.Body
  }

  /** The head leaves straight body behind it, so a corner or a bulge is put back as it starts and ends. */
  private mendNeck(): void {
    const snake = this.snake
    const neck = snake.field.neighbor(snake.head, REVERSE[snake.heading])
    const entered = snake.stepAfter(snake.length - 3)
    if (snake.field.cells[neck] & SWALLOWED) paintTile(this.display, neck, this.skin + Sprite.Bulge)
    else if (entered !== snake.heading)
      paintTile(this.display, neck, this.skin + segmentSprite(entered, snake.heading))
  }

  /** The tail leaves plain grass behind it, so a tuft, or food that has landed there, shows once it has gone. */
  private settleTail(): void {
    const snake = this.snake
    this.paintEnd(TAIL, snake.tail, snake.stepAfter(0), 0)
    if (!snake.vacated || snake.field.contentOf(snake.vacated) === Cell.Body) return
    const sprite = spriteAt(snake.field, snake.vacated, this.tuft)
    if (sprite !== Sprite.Grass) paintTile(this.display, snake.vacated, sprite)
  }

  /**
   * Draws the head or the tail that many pixels short of `cell`.
   * @hot
   */
  private paintEnd(end: number, cell: number, direction: Direction, behindPx: number): void {
    let sprite = end + SLIDE_FRAMES * direction
    let x = tileLeft(cell)
    let y = tileTop(cell)
    const behind = cell - STEP[direction]
    if (behindPx && this.snake.field.cells[behind] >= Cell.WrappingEdge) {
      // It is going round the edge or through a portal, so each side gets its own part.
      const from = this.snake.field.neighbor(cell, REVERSE[direction])
      this.display.sprite(this.skin + sprite + TILE_PX - behindPx, tileLeft(from), tileTop(from))
      this.display.sprite(this.skin + sprite - behindPx, x, y)
      return
    }
    if (end === HEAD && this.isMouthOpen) sprite = Sprite.Mouth + direction - Direction.Up
    if (direction & 1) y += behindPx * (Direction.Right - direction)
    else x += behindPx * (direction - Direction.Down)
    stamperOf(this.display).stampSprite(this.skin + sprite, x, y)
  }

  /**
   * From the tail's cell up to the neck, in halves: through `sprite`, a crowded field takes twice as long.
   */
  private paintSegments(): void {
    const snake = this.snake
    const canvas = this.display.canvas
    const cells = snake.field.cells
    const path = snake.path()
    // By the steps into and out of a segment, and whether it bulges.
    const uppers: Bitmap[] = []
    const lowers: Bitmap[] = []
    let cell = snake.tail
    let content = cells[cell]
    let entered = snake.tailStep || path[0]
    for (let index = 0, count = snake.length - 1; index < count; index++) {
      const left = path[index]
      const shape = (content & SWALLOWED) + 4 * entered + left
      let upper = uppers[shape]
      if (!upper) {
        const sprite = content & SWALLOWED ? Sprite.Bulge : segmentSprite(entered, left)
        upper = uppers[shape] = stamperOf(this.display).sprites.pictureAt(this.skin + sprite + 1)
        lowers[shape] = stamperOf(this.display).sprites.pictureAt(this.skin + sprite + 2)
      }
      // Written out, since two calls for each segment would show.
      const x = TILE_PX * (cell & COLUMN_MASK)
      const y = EDGE_TOP_PX + TILE_PX * (cell >> ROW_SHIFT)
      canvas.drawTransparentImage(upper, x, y)
      canvas.drawTransparentImage(lowers[shape], x, y + TILE_PX / 2)
      content = cells[(cell += STEP[left])]
      if (content >= Cell.WrappingEdge)
        content = cells[(cell = snake.field.neighbor(cell - STEP[left], left))]
      entered = left
    }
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
