// Where the cells of a tiled field are on the screen.
import { type Display, stamperOf } from "../../../hal/display"
import { Sprite } from "../../generated/snake-assets"
import { columnOf, type Field, ROW_STRIDE, rowOf } from "../rules/field"

export const TILE_PX = 4
/** Where the row of edge cells above the field would start. */
export const EDGE_TOP_PX = 3
/** By Cell. */
export const SPRITE_OF: number[] = [Sprite.Grass, Sprite.Apple, Sprite.SpoilingApple, Sprite.Bonus]

export function tileLeft(cell: number): number {
  return TILE_PX * columnOf(cell)
}

export function tileTop(cell: number): number {
  return EDGE_TOP_PX + TILE_PX * rowOf(cell)
}

export function paintTile(display: Display, cell: number, sprite: number): void {
  stamperOf(display).stampSprite(sprite, tileLeft(cell), tileTop(cell))
}

/** The food on a cell with no snake on it, or else its ground: cells with an odd row and column have a tuft. */
export function spriteAt(field: Field, cell: number, tuft: Sprite): Sprite {
  return field.contentOf(cell)
    ? SPRITE_OF[field.contentOf(cell)]
    : cell & 1 && cell & ROW_STRIDE
      ? tuft
      : Sprite.Grass
}
