import type { Display } from "../../hal/display"
import { SCREEN_WIDTH_PX } from "../../hal/handheld"
import { MARGIN_PX, textRight } from "../engine/text"
import { Ink, Sprite } from "../generated/art"
import { Tile } from "./castle"
import type { Escape } from "./escape"

const TILE_PX = 6
const VIEW_COLUMNS = 13
const VIEW_ROWS = 9
const VIEW_LEFT_PX = 1
const VIEW_TOP_PX = 10

/** The part of the castle around the hero. It stays put until the hero reaches its rim. */
export class CastleView {
  /** The first row and column in view; negative, to centre a small castle. */
  private firstRow = 0
  private firstColumn = 0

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
    display.text(`${escape.foundCount}/${castle.clues.length}`, 8, 2, Ink.Yellow)
    textRight(display, "A: menu", SCREEN_WIDTH_PX - MARGIN_PX, 2, Ink.Slate)
    const endRow = Math.min(this.firstRow + VIEW_ROWS, castle.rows)
    const firstColumn = Math.max(this.firstColumn, 0)
    const endColumn = Math.min(this.firstColumn + VIEW_COLUMNS, castle.columns)
    for (let row = Math.max(this.firstRow, 0); row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) this.paintCell(row, column)
    }
  }

  /** Draws a step from the given cell. */
  showStep(fromRow: number, fromColumn: number): void {
    const escape = this.escape
    const row = escape.row - this.firstRow
    const column = escape.column - this.firstColumn
    const onRim = row === 0 || row === VIEW_ROWS - 1 || column === 0 || column === VIEW_COLUMNS - 1
    if (onRim && this.hidesWayOn(row, column)) {
      this.centreOnHero()
      this.paintAsPatch()
      return
    }
    const display = this.display
    const x = VIEW_LEFT_PX + TILE_PX * (Math.min(fromColumn, escape.column) - this.firstColumn)
    const y = VIEW_TOP_PX + TILE_PX * (Math.min(fromRow, escape.row) - this.firstRow)
    const sideways = fromRow === escape.row
    display.beginPatch(x, y, sideways ? 2 * TILE_PX : TILE_PX, sideways ? TILE_PX : 2 * TILE_PX)
    this.paintCell(fromRow, fromColumn)
    this.paintCell(escape.row, escape.column)
    display.endPatch()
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

  private paintCell(row: number, column: number): void {
    const display = this.display
    const escape = this.escape
    const cell = row * escape.castle.columns + column
    const tile = escape.castle.plan[cell]
    const x = VIEW_LEFT_PX + TILE_PX * (column - this.firstColumn)
    const y = VIEW_TOP_PX + TILE_PX * (row - this.firstRow)
    if (tile === Tile.Wall) {
      display.sprite(Sprite.Stone, x, y)
      return
    }
    const visited = escape.hasVisited(cell)
    display.fillRect(x, y, TILE_PX, TILE_PX, visited ? Ink.Hedge : Ink.Black)
    if (tile === Tile.Exit) display.sprite(Sprite.Gate, x, y)
    else if (tile >= Tile.FirstClue) {
      if (!visited) display.sprite(Sprite.Scroll, x, y)
    } else if (tile)
      display.sprite(escape.opened[tile - Tile.FirstDoor] ? Sprite.OpenDoor : Sprite.ShutDoor, x, y)
    if (row === escape.row && column === escape.column) display.sprite(Sprite.Hero, x, y)
  }
}

/** Where a window of `size` starts, to be centred on `focus` within `total`, or around all of it. */
export function windowStart(focus: number, size: number, total: number): number {
  if (total <= size) return -((size - total) >> 1)
  return Math.max(0, Math.min(focus - (size >> 1), total - size))
}
