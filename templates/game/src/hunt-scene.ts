import { type Action, Ink, Scene, type Stage, textRight } from "ouroboros-snake/engine"
import { Button, SCREEN_WIDTH_PX } from "ouroboros-snake/hal"
import { Sprite, Tune } from "./assets"
import { columnOf, type Hunt, rowOf } from "./hunt"

const CELL_PX = 8
const STATUS_HEIGHT_PX = 8

/** `paint` draws it all. A press or a tick draws only what it changed; `paintsEveryTick` spares you that. */
export class HuntScene extends Scene {
  constructor(
    stage: Stage,
    readonly hunt: Hunt,
    private readonly finish: Action,
  ) {
    super(stage)
    this.tickMs = 1000
    this.repeatsHeld = true
  }

  override paint(): void {
    this.display.clear(Ink.Soil)
    this.paintStatus()
    this.paintCell(this.hunt.mole)
    this.paintCell(this.hunt.gem)
  }

  override async press(button: Button): Promise<void> {
    if (button === Button.B) return this.finish()
    const hunt = this.hunt
    const from = hunt.mole
    const right = button === Button.Right ? 1 : button === Button.Left ? -1 : 0
    const down = button === Button.Down ? 1 : button === Button.Up ? -1 : 0
    if (hunt.step(right, down)) {
      this.stage.jukebox.play(Tune.Found)
      this.paintCell(hunt.gem)
      this.paintStatus()
    }
    this.paintCell(from)
    this.paintCell(hunt.mole)
  }

  override tick(): void {
    this.hunt.secondsLeft--
    this.paintStatus()
    if (this.hunt.secondsLeft > 0) return
    this.stage.jukebox.play(Tune.TimeUp)
    this.finish()
  }

  private paintStatus(): void {
    this.display.fillRect(0, 0, SCREEN_WIDTH_PX, STATUS_HEIGHT_PX, Ink.Night)
    this.display.text(`Gems ${this.hunt.score}`, 2, 2, Ink.White)
    textRight(this.display, `${this.hunt.secondsLeft}`, SCREEN_WIDTH_PX - 2, 2, Ink.Yellow)
  }

  private paintCell(cell: number): void {
    const x = columnOf(cell) * CELL_PX
    const y = STATUS_HEIGHT_PX + rowOf(cell) * CELL_PX
    this.display.fillRect(x, y, CELL_PX, CELL_PX, Ink.Soil)
    if (cell === this.hunt.mole) this.display.sprite(Sprite.Mole, x, y)
    else if (cell === this.hunt.gem) this.display.sprite(Sprite.Gem, x, y)
  }
}
