import { Button } from "../../hal/buttons"
import type { Display } from "../../hal/display"
import { SCREEN_WIDTH_PX } from "../../hal/handheld"
import { MARGIN_PX, textRight } from "../engine/text"
import { Glyph } from "../generated/font"
import { Sprite } from "../generated/castle-assets"
import { Ink } from "../generated/inks"
import { Tile, tileAt } from "./castle"
import { COLUMN_STEP, type Escape, ROW_STEP } from "./escape"

const TILE_PX = 6
const VIEW_COLUMNS = 13
const VIEW_ROWS = 9
const VIEW_LEFT_PX = 1
const VIEW_TOP_PX = 10

/** The part of the castle around the hero. It stays put until the hero reaches its rim. */
export class CastleView {
  /** The first row and column in view; negative, to centre a small castle. */
  private firstRow!: number
  private firstColumn!: number
  private facing: Button = Button.Down
  /** How many frames the door ahead has yet to open by. */
  private swing = 0

  constructor(
    private readonly escape: Escape,
    private readonly display: Display,
  ) {
    this.centreOnHero()
  }

  paint(): void {
    const display = this.display
    const escape = this.escape
    const castle = escape.castle
    display.clear(Ink.Night)
    display.sprite(Sprite.Scroll, 1, 2)
    display.text(`${escape.foundCount}/${castle.clueCount}`, 9, 2, Ink.Yellow)
    textRight(display, `${Glyph.ButtonA} menu`, SCREEN_WIDTH_PX - MARGIN_PX, 2, Ink.Mist)
    const endRow = Math.min(this.firstRow + VIEW_ROWS, castle.rows)
    const firstColumn = Math.max(this.firstColumn, 0)
    const endColumn = Math.min(this.firstColumn + VIEW_COLUMNS, castle.columns)
    const visited = escape.visited
    const firstRow = Math.max(this.firstRow, 0)
    const left = VIEW_LEFT_PX + TILE_PX * (firstColumn - this.firstColumn)
    const right = left + TILE_PX * (endColumn - firstColumn)
    const top = VIEW_TOP_PX + TILE_PX * (firstRow - this.firstRow)
    display.fillRect(left, top, right - left, TILE_PX * (endRow - firstRow), Ink.Black)
    for (let row = firstRow; row < endRow; row++) {
      const y = top + TILE_PX * (row - firstRow)
      let cell = row * castle.columns + firstColumn
      for (let x = left; x < right; x += TILE_PX) {
        const tile = tileAt(castle, cell)
        if (tile === Tile.Wall) display.sprite(Sprite.Stone, x, y)
        else if (visited[cell >> 3] & (1 << (cell & 7)))
          display.sprite(spriteWhenVisited(tile), x, y)
        else if (tile) display.sprite(this.spriteOfLandmark(tile), x, y)
        cell++
      }
    }
    this.paintHero()
    if (this.swing) this.paintAhead(1, Sprite.OpenDoor + this.swing)
  }

  /** Turns the hero, and draws the step if one was made. */
  showStep(direction: Button, hasMoved: boolean): void {
    const escape = this.escape
    const row = escape.row - this.firstRow
    const column = escape.column - this.firstColumn
    this.facing = direction
    if (this.hidesWayOn(row, column)) {
      this.centreOnHero()
      this.paintAsPatch()
      return
    }
    if (hasMoved) {
      const cell =
        (escape.row - ROW_STEP[direction]) * escape.castle.columns +
        escape.column -
        COLUMN_STEP[direction]
      this.paintAhead(-1, spriteWhenVisited(tileAt(escape.castle, cell)))
    }
    this.paintHero()
  }

  unlockDoor(): void {
    this.swing = Sprite.ShutDoor - Sprite.OpenDoor
  }

  /** Draws the next frame of a door that is opening, and returns whether there was one. */
  swingDoor(): boolean {
    if (!this.swing) return false
    this.paintAhead(1, Sprite.OpenDoor + --this.swing)
    return true
  }

  private paintHero(): void {
    this.paintAhead(0, Sprite.Hero + 2 * (this.facing - Button.Up) + (this.escape.steps & 1))
  }

  private paintAhead(cells: number, sprite: Sprite): void {
    const column = this.escape.column - this.firstColumn + cells * COLUMN_STEP[this.facing]
    const row = this.escape.row - this.firstRow + cells * ROW_STEP[this.facing]
    const x = VIEW_LEFT_PX + TILE_PX * column
    const y = VIEW_TOP_PX + TILE_PX * row
    this.display.canvas.fillRect(x, y, TILE_PX, TILE_PX, Ink.Black)
    this.display.sprite(sprite, x, y)
  }

  private paintAsPatch(): void {
    this.display.beginPatch(VIEW_LEFT_PX, VIEW_TOP_PX, TILE_PX * VIEW_COLUMNS, TILE_PX * VIEW_ROWS)
    this.paint()
    this.display.endPatch()
  }

  private hidesWayOn(row: number, column: number): boolean {
    const castle = this.escape.castle
    return (
      (row === 0 && this.firstRow > 0) ||
      (column === 0 && this.firstColumn > 0) ||
      (row === VIEW_ROWS - 1 && this.firstRow + VIEW_ROWS < castle.rows) ||
      (column === VIEW_COLUMNS - 1 && this.firstColumn + VIEW_COLUMNS < castle.columns)
    )
  }

  private centreOnHero(): void {
    const escape = this.escape
    this.firstRow = windowStart(escape.row, VIEW_ROWS, escape.castle.rows)
    this.firstColumn = windowStart(escape.column, VIEW_COLUMNS, escape.castle.columns)
  }

  /** An exit, a door or a clue that the hero has not stood on. */
  private spriteOfLandmark(tile: Tile): Sprite {
    if (tile === Tile.Exit) return Sprite.Gate
    if (tile >= Tile.FirstClue) return Sprite.Scroll
    return this.escape.opened[tile - Tile.FirstDoor] ? Sprite.OpenDoor : Sprite.ShutDoor
  }
}

function spriteWhenVisited(tile: Tile): Sprite {
  return tile >= Tile.FirstDoor && tile < Tile.FirstClue ? Sprite.OpenDoor : Sprite.Trail
}

/** Where a window of `size` starts, to be centred on `focus` within `total`, or around all of it. */
export function windowStart(focus: number, size: number, total: number): number {
  if (total <= size) return -((size - total) >> 1)
  return Math.max(0, Math.min(focus - (size >> 1), total - size))
}
