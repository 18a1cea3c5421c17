import { Button } from "../../../hal/buttons"
import { type Bitmap, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../../hal/handheld"
import type { Action } from "../../engine/menu"
import { Scene, standStill } from "../../engine/scene"
import type { Stage } from "../../engine/stage"
import { Ink } from "../../generated/inks"
import { Header, MAP_HEIGHT_PX, Tile, tileAt } from "../castle"
import { windowStart } from "../castle-view"
import { COLUMN_STEP, type Escape, ROW_STEP } from "../escape"

const BLINK_MS = 300
const PAN_PX = 24
const KEY_PITCH_PX = 20
const KEY_MARK_PX = 4

/** Each has its own shape as well as its own ink, where the scale leaves room. */
enum Mark {
  Hero,
  Door,
  Clue,
  Exit,
}

// By Mark.
const INKS: Ink[] = [Ink.White, Ink.Red, Ink.Yellow, Ink.Lime]
const NAMES = "you doorclueexit"

/** The whole castle, with the hero blinking. The d-pad pans a map that is larger than the screen. */
export class MapScene extends Scene {
  private readonly walls: Bitmap
  /** The point of the map at the screen's top left. */
  private left = 0
  private top = 0
  private heroLit = true

  constructor(
    stage: Stage,
    private readonly escape: Escape,
    private readonly close: Action,
  ) {
    super(stage)
    this.suspend = standStill
    const castle = escape.castle
    const scale = castle.mapScale
    this.walls = this.display.screen.openBitmap(
      scale * castle.columns,
      scale * castle.rows,
      1,
      castle.data,
      castle.mapAt,
    )
    this.tickMs = BLINK_MS
    this.centreOn(scale * escape.column, scale * escape.row)
  }

  override paint(): void {
    const display = this.display
    const escape = this.escape
    const castle = escape.castle
    const data = castle.data
    const scale = castle.mapScale
    display.clear(Ink.Black)
    display.stencil(this.walls, -this.left, -this.top, Ink.Hedge)
    for (let at = Header.Plan + castle.rows * castle.columns; at < castle.landmarksEnd; at += 2) {
      const mark = this.markAt(data[at] * castle.columns + data[at + 1])
      if (mark)
        this.paintMark(mark, scale * data[at + 1] - this.left, scale * data[at] - this.top, scale)
    }
    this.paintHero()
    display.fillRect(0, MAP_HEIGHT_PX, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, Ink.Night)
    for (let mark = Mark.Hero; mark <= Mark.Exit; mark++) {
      const left = 1 + KEY_PITCH_PX * mark
      this.paintMark(mark, left - 1, MAP_HEIGHT_PX + 3, KEY_MARK_PX)
      display.text(
        NAMES.slice(4 * mark, 4 * mark + 4),
        left + KEY_MARK_PX,
        MAP_HEIGHT_PX + 2,
        Ink.Mist,
      )
    }
  }

  override async press(button: Button): Promise<void> {
    if (button > Button.Left) {
      this.close()
      return
    }
    const across = PAN_PX * COLUMN_STEP[button]
    const down = PAN_PX * ROW_STEP[button]
    this.centreOn(this.left + SCREEN_WIDTH_PX / 2 + across, this.top + MAP_HEIGHT_PX / 2 + down)
    this.stage.show(this)
  }

  override tick(): void {
    this.heroLit = !this.heroLit
    this.paintHero()
  }

  /** @devsWhenUsed */
  override spoken(): string {
    return "Map"
  }

  private centreOn(x: number, y: number): void {
    this.left = windowStart(x, SCREEN_WIDTH_PX, this.walls.width)
    this.top = windowStart(y, MAP_HEIGHT_PX, this.walls.height)
  }

  /** Of a landmark, or Hero for one that is done with. */
  private markAt(cell: number): Mark {
    const escape = this.escape
    const tile = tileAt(escape.castle, cell)
    if (tile >= Tile.FirstClue) return escape.hasVisited(cell) ? Mark.Hero : Mark.Clue
    if (tile < Tile.FirstDoor + escape.castle.firstInnerDoor) return Mark.Exit
    return escape.opened[tile - Tile.FirstDoor] ? Mark.Hero : Mark.Door
  }

  private paintMark(mark: Mark, x: number, y: number, sizePx: number): void {
    const canvas = this.display.canvas
    const isShaped = sizePx > 2 && mark !== Mark.Hero
    // A door is a ring, a clue is what would fill it, and the exit is a way between two bars.
    if (!isShaped || mark !== Mark.Clue) canvas.fillRect(x, y, sizePx, sizePx, INKS[mark])
    if (!isShaped) return
    const insetPx = mark === Mark.Exit ? 0 : 1
    const ink = mark === Mark.Clue ? INKS[mark] : Ink.Black
    canvas.fillRect(x + insetPx, y + 1, sizePx - 2 * insetPx, sizePx - 2, ink)
  }

  private paintHero(): void {
    const escape = this.escape
    const scale = escape.castle.mapScale
    const top = scale * escape.row - this.top
    const height = Math.min(scale, MAP_HEIGHT_PX - top)
    this.display.fillRect(
      scale * escape.column - this.left,
      top,
      scale,
      height,
      this.heroLit ? Ink.White : Ink.Slate,
    )
  }
}
