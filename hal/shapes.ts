// Lines, circles and mirrored sprites, for `Display`. An image holds only those that it draws.
import type { DamageList } from "./damage-list"
import {
  type Bitmap,
  BLIT_SPAN,
  type BlitArguments,
  INK_COUNT,
  SCREEN_HEIGHT_PX,
  SCREEN_WIDTH_PX,
} from "./handheld"
import { TAME_SQUARES, whole } from "./whole"

/** How `flippedSprite` mirrors a sprite. */
export enum Flip {
  None,
  /** Left for right. */
  Horizontal,
  /** Top for bottom. */
  Vertical,
  Both,
}

/** It covers the screen from any tame centre, and its square still fits 31 bits. */
const MAX_RADIUS_PX = 46000

export function paintLine(
  canvas: Bitmap,
  damage: DamageList,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  ink: number,
): void {
  // NaN is the one number that differs from itself.
  if (x1 !== x1 || y1 !== y1 || x2 !== x2 || y2 !== y2) return
  x1 = whole(x1)
  y1 = whole(y1)
  x2 = whole(x2)
  y2 = whole(y2)
  ink = whole(ink) & (INK_COUNT - 1)
  const left = Math.min(x1, x2)
  const top = Math.min(y1, y2)
  const width = Math.abs(x2 - x1) + 1
  const height = Math.abs(y2 - y1) + 1
  if (width === 1 || height === 1) {
    // Cut short, so that a line from one infinity to the other is not too long for the damage list.
    const x = Math.max(left, 0)
    const y = Math.max(top, 0)
    canvas.fillRect(left, top, width, height, ink)
    return damage.markChanged(x, y, left + width - x, top + height - y)
  }
  if (left >= 0 && top >= 0 && left + width <= SCREEN_WIDTH_PX && top + height <= SCREEN_HEIGHT_PX)
    canvas.drawLine(x1, y1, x2, y2, ink)
  else if (x1 * x1 + y1 * y1 + x2 * x2 + y2 * y2 >= TAME_SQUARES) return
  else if (width > height) walkLine(canvas, x1, y1, x2, y2, ink, false)
  else walkLine(canvas, y1, x1, y2, x2, ink, true)
  damage.markChanged(left, top, width, height)
}

/** The pixels that the VM would draw on a larger screen. It steps along the longer axis, over the part in view. */
function walkLine(
  canvas: Bitmap,
  along1: number,
  across1: number,
  along2: number,
  across2: number,
  ink: number,
  isSteep: boolean,
): void {
  if (along2 < along1) return walkLine(canvas, along2, across2, along1, across1, ink, isSteep)
  const run = along2 - along1
  const rise = Math.abs(across2 - across1)
  const step = across2 < across1 ? -1 : 1
  const first = Math.max(along1, 0)
  const last = Math.min(along2, (isSteep ? SCREEN_HEIGHT_PX : SCREEN_WIDTH_PX) - 1)
  // In parts of a pixel, of which there are `2 * run`. A tie stays on the earlier line.
  let parts = 2 * rise * (first - along1) + run - 1
  const skipped = Math.floor(parts / (2 * run))
  parts -= 2 * run * skipped
  for (let along = first, across = across1 + step * skipped; along <= last; along++) {
    if (isSteep) canvas.fillRect(across, along, 1, 1, ink)
    else canvas.fillRect(along, across, 1, 1, ink)
    parts += 2 * rise
    if (parts < 2 * run) continue
    parts -= 2 * run
    across += step
  }
}

/** Column by column, and only those in view. The VM's own small circles are squares. */
export function paintCircle(
  canvas: Bitmap,
  damage: DamageList,
  x: number,
  y: number,
  radius: number,
  ink: number,
  isFilled: boolean,
): void {
  if (!(x * x + y * y < TAME_SQUARES && radius >= 0)) return
  x |= 0
  y |= 0
  radius = radius < MAX_RADIUS_PX ? radius | 0 : MAX_RADIUS_PX
  ink = whole(ink)
  // A pixel is inside if its distance, squared, is below this: about half a pixel more than the radius.
  const limit = radius * radius + radius || 1
  const lastColumn = Math.min(radius, farthest(x, SCREEN_WIDTH_PX))
  const firstRow = nearest(y, SCREEN_HEIGHT_PX)
  let column = nearest(x, SCREEN_WIDTH_PX)
  const rows = Math.min(radius, farthest(y, SCREEN_HEIGHT_PX) + 1)
  for (let half = lastRow(limit - column * column, rows, firstRow); column <= lastColumn;) {
    const left = x - column
    const right = x + column++
    const next = lastRow(limit - column * column, half, firstRow)
    if (half < firstRow) break
    if (isFilled) {
      canvas.fillRect(left, y - half, 1, 2 * half + 1, ink)
      canvas.fillRect(right, y - half, 1, 2 * half + 1, ink)
    } else {
      const height = half - next || 1
      canvas.fillRect(left, y - half, 1, height, ink)
      canvas.fillRect(right, y - half, 1, height, ink)
      canvas.fillRect(left, y + half + 1 - height, 1, height, ink)
      canvas.fillRect(right, y + half + 1 - height, 1, height, ink)
    }
    half = next
  }
  damage.markChanged(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1)
}

/** The highest number from `row` down whose square is below `limit`. It gives up just under `firstRow`. */
function lastRow(limit: number, row: number, firstRow: number): number {
  while (row >= firstRow && row * row >= limit) row--
  return row
}

/** From a place to the nearest of the pixels `0..size)`. */
function nearest(place: number, size: number): number {
  return place < 0 ? -place : place < size ? 0 : place - size + 1
}

function farthest(place: number, size: number): number {
  return Math.max(place, size - 1 - place)
}

export function paintFlipped(
  canvas: Bitmap,
  damage: DamageList,
  sprite: Bitmap,
  x: number,
  y: number,
  flip: Flip,
): void {
  if (!(x * x + y * y < TAME_SQUARES)) return
  flip = whole(flip)
  const copy = flip & Flip.Both ? sprite.clone() : sprite
  if (flip & Flip.Horizontal) copy.flipX()
  if (flip & Flip.Vertical) copy.flipY()
  // prettier-ignore
  const blit: BlitArguments = [x, y, BLIT_SPAN, BLIT_SPAN, copy, 0, 0, BLIT_SPAN, BLIT_SPAN, true, false]
  canvas.blit(...blit)
  damage.markChanged(x, y, copy.width, copy.height)
}
