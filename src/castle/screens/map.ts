import { Button } from "../../../hal/buttons"
import { type Bitmap, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../../hal/handheld"
import type { Action } from "../../engine/menu"
import { Scene } from "../../engine/scene"
import type { Stage } from "../../engine/stage"
import { Ink } from "../../generated/inks"
import { Tile } from "../castle"
import { windowStart } from "../castle-view"
import { COLUMN_STEP, type Escape, ROW_STEP } from "../escape"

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
    const scale = castle.mapScale
    const canvas = this.display.canvas
    const plan = castle.plan
    const columns = castle.columns
    const left = this.left
    const top = this.top
    for (let at = 0, end = landmarks.length; at < end; at += 2) {
      const cell = landmarks[at] * columns + landmarks[at + 1]
      const tile = plan[cell]
      let ink = Ink.Mint
      if (tile >= Tile.FirstClue) ink = escape.hasVisited(cell) ? Ink.Black : Ink.Yellow
      else if (tile >= Tile.FirstDoor + castle.firstInnerDoor)
        ink = escape.opened[tile - Tile.FirstDoor] ? Ink.Hedge : Ink.Red
      canvas.fillRect(
        scale * landmarks[at + 1] - left,
        scale * landmarks[at] - top,
        scale,
        scale,
        ink,
      )
    }
    this.paintHero()
  }

  override async press(button: Button): Promise<void> {
    if (button > Button.Left) {
      this.close()
      return
    }
    const across = PAN_PX * COLUMN_STEP[button]
    const down = PAN_PX * ROW_STEP[button]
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
    const escape = this.escape
    const scale = escape.castle.mapScale
    this.display.fillRect(
      scale * escape.column - this.left,
      scale * escape.row - this.top,
      scale,
      scale,
      this.heroLit ? Ink.White : Ink.Sky,
    )
  }
}
