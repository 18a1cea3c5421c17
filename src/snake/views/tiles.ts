// Where the cells of a tiled field are on the screen.
import type { Display } from "../../../hal/display"
import { Sprite } from "../../generated/snake-assets"
import { columnOf, rowOf } from "../rules/field"

export const TILE_PX = 4
/** Where the row of edge cells above the field would start. */
const TOP_PX = 3
/** By Cell. */
export const SPRITE_OF: number[] = [Sprite.Grass, Sprite.Apple, Sprite.SpoilingApple, Sprite.Bonus]

export function leftOf(cell: number): number {
  return TILE_PX * columnOf(cell)
}

export function topOf(cell: number): number {
  return TOP_PX + TILE_PX * rowOf(cell)
}

export function paintTile(display: Display, cell: number, sprite: number): void {
  display.stamp(sprite, leftOf(cell), topOf(cell))
}
