import type { Display } from "../../../hal/display"
import type { Bitmap } from "../../../hal/handheld"
import { Sprite } from "../../generated/snake-assets"
import { Direction, REVERSE, STEP } from "../rules/field"
import { GLIDE_TICKS } from "../rules/game"
import type { Snake } from "../rules/snake"
import { leftOf, paintTile, SPRITE_OF, TILE_PX, topOf } from "./tiles"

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
  constructor(
    private readonly snake: Snake,
    private readonly display: Display,
  ) {}

  prepare(): void {
    for (let direction = Direction.Up; direction <= Direction.Left; direction++) {
      this.display.prepareStamp(HEAD + SLIDE_FRAMES * direction)
      this.display.prepareStamp(TAIL + SLIDE_FRAMES * direction)
      this.display.prepareStamp(segmentSprite(direction, (direction & 3) + 1))
    }
  }

  /** Paints it as it was before the last move, then replays the glide up to `phase`. Call inside a patch. */
  paint(phase: number): void {
    const snake = this.snake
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
    // The head leaves straight body behind it, so a corner is mended as the head starts and ends.
    if ((phase === 1 || !behindPx) && snake.length > 2) {
      const entered = snake.stepAfter(snake.length - 3)
      if (entered !== heading)
        paintTile(
          this.display,
          snake.field.neighbor(snake.head, REVERSE[heading]),
          segmentSprite(entered, heading),
        )
    }
    const vacated = snake.vacated
    if (vacated && behindPx) this.paintEnd(TAIL, snake.tail, snake.tailStep, behindPx)
    else if (vacated || snake.length === 2) this.paintEnd(TAIL, snake.tail, snake.stepAfter(0), 0)
    // Food that lands where the tail is leaving shows once the tail has gone.
    if (!behindPx && vacated && vacated !== snake.head && snake.field.contentOf(vacated))
      paintTile(this.display, vacated, SPRITE_OF[snake.field.contentOf(vacated)])
    this.paintEnd(HEAD, snake.head, heading, behindPx)
  }

  /** Draws the head or the tail that many pixels short of `cell`. */
  private paintEnd(end: number, cell: number, direction: Direction, behindPx: number): void {
    const sprite = end + SLIDE_FRAMES * direction
    const x = leftOf(cell)
    const y = topOf(cell)
    const from = this.snake.field.neighbor(cell, REVERSE[direction])
    if (behindPx && from !== cell - STEP[direction]) {
      // It is going round the edge or through a portal, so each side gets its own part.
      this.display.sprite(sprite + TILE_PX - behindPx, leftOf(from), topOf(from))
      this.display.sprite(sprite - behindPx, x, y)
    } else if (direction & 1)
      this.display.stamp(sprite, x, y + behindPx * (Direction.Right - direction))
    else this.display.stamp(sprite, x + behindPx * (direction - Direction.Down), y)
  }

  /** From the tail's cell up to the neck, in halves: through `sprite`, a crowded field takes twice as long. */
  private paintSegments(): void {
    const snake = this.snake
    const display = this.display
    // By the steps into and out of a segment.
    const halvesBySteps: Bitmap[][][] = [[], [], [], [], []]
    let cell = snake.tail
    let entered = snake.tailStep || snake.stepAfter(0)
    for (let index = 0; index < snake.length - 1; index++) {
      const left = snake.stepAfter(index)
      const halves =
        halvesBySteps[entered][left] ||
        (halvesBySteps[entered][left] = halvesOf(display, segmentSprite(entered, left)))
      display.canvas.drawTransparentImage(halves[0], leftOf(cell), topOf(cell))
      display.canvas.drawTransparentImage(halves[1], leftOf(cell), topOf(cell) + TILE_PX / 2)
      cell = snake.field.neighbor(cell, left)
      entered = left
    }
  }
}

function halvesOf(display: Display, sprite: number): Bitmap[] {
  return [display.bitmapOf(sprite + 1), display.bitmapOf(sprite + 2)]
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
