// What never moves on a tiled field. Call these inside a patch.
import type { Display } from "../../../hal/display"
import { Ink } from "../../generated/inks"
import { Sprite } from "../../generated/snake-assets"
import { Cell, type Field, ROW_STRIDE } from "../rules/field"
import { TILED_HEIGHT, TILED_WIDTH } from "../rules/setup"
import { TILE_PX, tileLeft, tileTop } from "./tiles"

const LEFT_PX = TILE_PX
const TOP_PX = 7
const WIDTH_PX = TILE_PX * TILED_WIDTH
const HEIGHT_PX = TILE_PX * TILED_HEIGHT
const TUFT_PITCH_PX = 2 * TILE_PX
const PORTAL_PAIRS = 4

export function paintGround(display: Display): void {
  const canvas = display.canvas
  display.clear(Ink.Black)
  canvas.fillRect(LEFT_PX, TOP_PX, WIDTH_PX, HEIGHT_PX, Ink.Grass)
  // Stripes, cut down to dots: a quarter of the calls that the tufts themselves would take.
  for (let x = LEFT_PX + 1; x < WIDTH_PX; x += TUFT_PITCH_PX)
    canvas.fillRect(x, TOP_PX + 1, 1, HEIGHT_PX - 1, Ink.Slate)
  for (let y = TOP_PX + 2; y < TOP_PX + HEIGHT_PX; y += TUFT_PITCH_PX)
    canvas.fillRect(
      LEFT_PX,
      y,
      WIDTH_PX,
      Math.min(TUFT_PITCH_PX - 1, TOP_PX + HEIGHT_PX - y),
      Ink.Grass,
    )
}

/** The edge, the walls and the portals. */
export function paintObstacles(display: Display, field: Field): void {
  const cells = field.cells
  if (!field.wraps) display.drawRect(LEFT_PX - 1, TOP_PX - 1, WIDTH_PX + 2, HEIGHT_PX + 2, Ink.Mist)
  for (let cell = cells.indexOf(Cell.Wall); cell >= 0; cell = cells.indexOf(Cell.Wall, cell + 1))
    paintWall(display, cells, cell)
  for (let pair = 0; pair < PORTAL_PAIRS; pair++) {
    const portal = Cell.Portal + pair
    for (let cell = cells.indexOf(portal); cell >= 0; cell = cells.indexOf(portal, cell + 1))
      display.sprite(Sprite.Portal + pair, tileLeft(cell), tileTop(cell))
  }
}

/** An outlined block, opened toward the walls to its left and above, which are already painted. */
function paintWall(display: Display, cells: Buffer, cell: number): void {
  const canvas = display.canvas
  const x = tileLeft(cell)
  const y = tileTop(cell)
  const reachPx = cells[cell - 1] === Cell.Wall ? 2 : 0
  canvas.fillRect(x, y, TILE_PX, TILE_PX, Ink.Mist)
  canvas.fillRect(x + 1 - reachPx, y + 1, 2 + reachPx, 2, Ink.Slate)
  if (cells[cell - ROW_STRIDE] !== Cell.Wall) return
  const cornerPx = cells[cell - ROW_STRIDE - 1] === Cell.Wall ? reachPx : 0
  canvas.fillRect(x + 1 - cornerPx, y - 1, 2 + cornerPx, 2, Ink.Slate)
}
