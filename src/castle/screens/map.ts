import { Button } from "../../../hal/buttons"
import { type Bitmap, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../../hal/handheld"
import type { Action } from "../../engine/menu"
import { Scene } from "../../engine/scene"
import type { Stage } from "../../engine/stage"
import { Ink } from "../../generated/art"
import { Tile } from "../castle"
import { windowStart } from "../castle-view"
import type { Escape } from "../escape"

const BLINK_MS = 300
const PAN_PX = 24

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
    const castle = escape.castle
    const scale = castle.mapScale
    this.walls = this.display.screen.openBitmap(
      scale * castle.columns,
      scale * castle.rows,
      1,
      castle.map,
      0,
    )
    this.tickMs = BLINK_MS
    this.centreOn(scale * escape.column, scale * escape.row)
  }

  override paint(): void {
    const escape = this.escape
    const castle = escape.castle
    const landmarks = castle.landmarks
    this.display.clear(Ink.Black)
    this.display.stencil(this.walls, -this.left, -this.top, Ink.Slate)
    for (let at = 0; at < landmarks.length; at += 2) {
      const cell = landmarks[at] * castle.columns + landmarks[at + 1]
      const tile = castle.plan[cell]
      let ink = Ink.Mint
      if (tile >= Tile.FirstClue) ink = escape.hasVisited(cell) ? Ink.Black : Ink.Yellow
      else if (tile >= Tile.FirstDoor + castle.firstInnerDoor)
        ink = escape.opened[tile - Tile.FirstDoor] ? Ink.Hedge : Ink.Red
      this.paintCell(landmarks[at], landmarks[at + 1], ink)
    }
    this.paintHero()
  }

  override async press(button: Button): Promise<void> {
    if (button > Button.Left) {
      this.close()
      return
    }
    const across = button === Button.Right ? PAN_PX : button === Button.Left ? -PAN_PX : 0
    const down = button === Button.Down ? PAN_PX : button === Button.Up ? -PAN_PX : 0
    this.centreOn(this.left + SCREEN_WIDTH_PX / 2 + across, this.top + SCREEN_HEIGHT_PX / 2 + down)
    this.stage.show(this)
  }

  override tick(): void {
    this.heroLit = !this.heroLit
    this.paintHero()
  }

  private centreOn(x: number, y: number): void {
    this.left = windowStart(x, SCREEN_WIDTH_PX, this.walls.width)
    this.top = windowStart(y, SCREEN_HEIGHT_PX, this.walls.height)
  }

  private paintHero(): void {
    this.paintCell(this.escape.row, this.escape.column, this.heroLit ? Ink.White : Ink.Sky)
  }

  private paintCell(row: number, column: number, ink: Ink): void {
    const scale = this.escape.castle.mapScale
    this.display.fillRect(scale * column - this.left, scale * row - this.top, scale, scale, ink)
  }
}
