// What never moves on a tiled field, besides its ground.
import type { Display } from "../../../hal/display"
import { Ink } from "../../generated/inks"
import { Sprite } from "../../generated/snake-assets"
import { Cell, type Field, ROW_STRIDE } from "../rules/field"
import { TILE_PX, tileLeft, tileTop } from "./tiles"

const PORTAL_PAIRS = 4

/** What sets one mode's field apart. */
export interface Look {
  /** A card, and which of its variants. */
  ground: Buffer
  variant: number
  /** What that card has on every cell with an odd row and column. */
  tuft: Sprite
}

/** For a ground whose variants are Walls and Wraps. */
export function lookOf(ground: Buffer, field: Field, tuft: Sprite): Look {
  return { ground: ground, variant: 1 << +field.wraps, tuft: tuft }
}

/** The walls and the portals. Call inside a patch. */
export function paintObstacles(display: Display, cells: Buffer, look: Look): void {
  // Walls are filled with the ink of the ground's tufts.
  const ink = look.tuft === Sprite.MazeTuft ? Ink.Soil : Ink.Slate
  for (let cell = cells.indexOf(Cell.Wall); cell >= 0; cell = cells.indexOf(Cell.Wall, cell + 1))
    paintWall(display, cells, cell, ink)
  for (let pair = 0; pair < PORTAL_PAIRS; pair++) {
    const portal = Cell.Portal + pair
    for (let cell = cells.indexOf(portal); cell >= 0; cell = cells.indexOf(portal, cell + 1))
      display.sprite(Sprite.Portal + pair, tileLeft(cell), tileTop(cell))
  }
}

/** An outlined block, opened toward the walls to its left and above, which are already painted. */
function paintWall(display: Display, cells: Buffer, cell: number, ink: Ink): void {
  const canvas = display.canvas
  const x = tileLeft(cell)
  const y = tileTop(cell)
  const reachPx = cells[cell - 1] === Cell.Wall ? 2 : 0
  canvas.fillRect(x, y, TILE_PX, TILE_PX, Ink.Hedge)
  canvas.fillRect(x + 1 - reachPx, y + 1, 2 + reachPx, 2, ink)
  if (cells[cell - ROW_STRIDE] !== Cell.Wall) return
  const cornerPx = cells[cell - ROW_STRIDE - 1] === Cell.Wall ? reachPx : 0
  canvas.fillRect(x + 1 - cornerPx, y - 1, 2 + cornerPx, 2, ink)
}
