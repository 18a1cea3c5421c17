// Classic's snake: cells in the shade's ink, with a bright line that joins their top left pixels.
import type { Display } from "../../../hal/display"
import { DOT_PX } from "../../../hal/handheld"
import { Ink } from "../../generated/inks"
import { Sprite } from "../../generated/snake-assets"
import { columnOf, Direction, REVERSE, rowOf, STEP } from "../rules/field"
import type { Snake } from "../rules/snake"

/** By the Direction of a cell's neighbour in the body: what that adds to Sprite.Scale. */
const JOINT: Buffer = hex`00 00 01 02 00`
/** Makes the -1 of a search that fails larger than any place. */
const PLACE_MASK = 0xffff

export function pixelX(cell: number): number {
  return DOT_PX * columnOf(cell)
}

export function pixelY(cell: number): number {
  return DOT_PX * rowOf(cell)
}

/** How segment `index`, counted from the tail, is joined to the one before it, or to where that was. */
export function jointBehind(snake: Snake, index: number): number {
  // The ring still holds the step into the tail, one place short of a full turn.
  const before = (index || snake.field.width * snake.field.height) - 1
  return JOINT[REVERSE[snake.stepAfter(before)]]
}

/** Of any segment but the head. */
export function scaleOf(snake: Snake, index: number): Sprite {
  return Sprite.Scale + (jointBehind(snake, index) | JOINT[snake.stepAfter(index)])
}

/** Paints it in straight runs, found by native searches, so that a full board is quick too. Call inside a patch. */
export function paintBody(display: Display, snake: Snake): void {
  const field = snake.field
  const path = snake.path()
  let cell = snake.tail
  display.sprite(scaleOf(snake, 0), pixelX(cell), pixelY(cell))
  for (let index = 0; index < snake.length - 1;) {
    const direction = path[index]
    const side = (direction & 3) + 1
    const turnAt = Math.min(
      path.indexOf(side, index) & PLACE_MASK,
      path.indexOf(REVERSE[side], index) & PLACE_MASK,
    )
    let room = direction & 1 ? rowOf(cell) - 1 : columnOf(cell) - 1
    if (direction === Direction.Right) room = field.width - 1 - room
    if (direction === Direction.Down) room = field.height - 1 - room
    const count = Math.min(Math.min(turnAt, snake.length - 1) - index, room)
    if (count) {
      const end = cell + count * STEP[direction]
      fillBetween(display, cell + STEP[direction], end, DOT_PX, Ink.Hedge)
      fillBetween(display, cell, end, 1, Ink.Gold)
      cell = end
      index += count
    } else {
      // It goes round the edge.
      display.sprite(scaleOf(snake, index), pixelX(cell), pixelY(cell))
      cell = field.neighbor(cell, direction)
      display.sprite(scaleOf(snake, ++index), pixelX(cell), pixelY(cell))
    }
  }
}

function fillBetween(display: Display, one: number, other: number, sizePx: number, ink: Ink): void {
  const first = one < other ? one : other
  const span = one + other - 2 * first
  display.canvas.fillRect(
    pixelX(first),
    pixelY(first),
    pixelX(span) + sizePx,
    pixelY(span) + sizePx,
    ink,
  )
}
