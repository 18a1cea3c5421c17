import { Button } from "../../../hal/buttons"
import { type Bitmap, SCREEN_WIDTH_PX } from "../../../hal/handheld"
import { copyBand } from "../../engine/band"
import { paintCard } from "../../engine/card"
import type { Action } from "../../engine/menu"
import { Scene, standStill } from "../../engine/scene"
import type { Stage } from "../../engine/stage"
import { Sprite } from "../../generated/castle-assets"
import { MAP_KEY, MapKey } from "../../generated/castle-cards"
import { Ink } from "../../generated/inks"
import { Landmark, Tile } from "../castle"
import { windowStart } from "../castle-view"
import { COLUMN_STEP, type Escape, ROW_STEP } from "../escape"

const BLINK_MS = 300
/** The key is below this. */
const HEIGHT_PX = 56
const PAN_CELLS = 12
/** A mark is this large at any scale. A castle that fits gets cells as large, and any other half. */
const MARK_PX = 4

/** The castle, with the hero blinking. The d-pad pans a map that is larger than the screen. */
export class MapScene extends Scene {
  private readonly walls: Bitmap
  private readonly cellPx: number
  // The cells in view.
  private readonly columns: number
  private readonly rows: number
  private firstColumn!: number
  private firstRow!: number
  private heroMark: Sprite = Sprite.HeroMark

  constructor(
    stage: Stage,
    private readonly escape: Escape,
    private readonly close: Action,
  ) {
    super(stage)
    const castle = escape.castle
    const fits = MARK_PX * castle.columns <= SCREEN_WIDTH_PX && MARK_PX * castle.rows <= HEIGHT_PX
    this.suspend = standStill
    this.tickMs = BLINK_MS
    this.walls = this.display.screen.openBitmap(
      castle.columns,
      castle.rows,
      1,
      castle.data,
      castle.mapAt,
    )
    this.cellPx = fits ? MARK_PX : MARK_PX / 2
    this.columns = SCREEN_WIDTH_PX / this.cellPx
    this.rows = HEIGHT_PX / this.cellPx
    this.centreOn(escape.column, escape.row)
  }

  override paint(): void {
    const display = this.display
    const canvas = display.canvas
    const castle = this.escape.castle
    const data = castle.data
    // The walls are drawn small, in a corner, and then enlarged.
    display.clear(Ink.Black)
    const left = SCREEN_WIDTH_PX - this.columns - this.firstColumn
    canvas.drawTransparentImage(this.walls, left, HEIGHT_PX - this.rows - this.firstRow, Ink.Hedge)
    copyBand(canvas, canvas, 0, 0, SCREEN_WIDTH_PX, HEIGHT_PX, this.cellPx)
    for (let at = castle.landmarksAt; at < castle.mapAt; at += Landmark.Bytes)
      this.paintMark(data[at + Landmark.Row], data[at + Landmark.Column], data[at + Landmark.Tile])
    this.paintHero()
    let ways = MapKey.None
    if (this.firstRow > 0) ways |= MapKey.Up
    if (this.firstColumn > 0) ways |= MapKey.Left
    if (this.firstRow + this.rows < castle.rows) ways |= MapKey.Down
    if (this.firstColumn + this.columns < castle.columns) ways |= MapKey.Right
    paintCard(display, MAP_KEY, ways)
  }

  override async press(button: Button): Promise<void> {
    if (button > Button.Left) return this.close()
    this.centreOn(
      this.firstColumn + this.columns / 2 + PAN_CELLS * COLUMN_STEP[button],
      this.firstRow + this.rows / 2 + PAN_CELLS * ROW_STEP[button],
    )
    this.stage.show(this)
  }

  override tick(): void {
    this.heroMark ^= Sprite.HeroMark ^ Sprite.DimHeroMark
    this.repaint(this.leftOf(this.escape.column), this.topOf(this.escape.row), MARK_PX, MARK_PX)
  }

  /** @devsWhenUsed */
  override spoken(): string {
    return "Map"
  }

  private centreOn(column: number, row: number): void {
    this.firstColumn = windowStart(column, this.columns, this.walls.width)
    this.firstRow = windowStart(row, this.rows, this.walls.height)
  }

  private leftOf(column: number): number {
    return this.cellPx * (column - this.firstColumn) - ((MARK_PX - this.cellPx) >> 1)
  }

  private topOf(row: number): number {
    return this.cellPx * (row - this.firstRow) - ((MARK_PX - this.cellPx) >> 1)
  }

  private paintHero(): void {
    this.display.sprite(this.heroMark, this.leftOf(this.escape.column), this.topOf(this.escape.row))
  }

  /** Unless that landmark is done with. */
  private paintMark(row: number, column: number, tile: Tile): void {
    if (row < this.firstRow || row >= this.firstRow + this.rows) return
    const escape = this.escape
    const cell = row * escape.castle.columns + column
    let mark = Sprite.ExitMark
    if (tile >= Tile.FirstClue) mark = escape.hasVisited(cell) ? 0 : Sprite.ClueMark
    else if (tile >= Tile.FirstDoor + escape.castle.firstInnerDoor)
      mark = escape.opened[tile - Tile.FirstDoor] ? 0 : Sprite.DoorMark
    if (mark) this.display.sprite(mark, this.leftOf(column), this.topOf(row))
  }
}
