import { Button } from "../../../hal/buttons"
import { type Action, type MenuItem, openMenu, menuItem } from "../../engine/menu"
import { Scene } from "../../engine/scene"
import type { Attempt } from "../attempt"
import { CastleView } from "../castle-view"
import { COLUMN_STEP, type Escape, ROW_STEP, StepResult } from "../escape"
import { Inventory } from "./inventory"
import { MapScene } from "./map"
import { announceClue, askQuestion, celebrate } from "./messages"

export class WalkScene extends Scene {
  private readonly view: CastleView
  /** Comes back to this scene. */
  readonly resume: Action
  readonly escape: Escape

  constructor(readonly attempt: Attempt) {
    super(attempt.stage)
    this.repeatsHeld = true
    this.escape = attempt.escape
    this.view = new CastleView(attempt.escape, this.display)
    this.resume = returnTo(this)
  }

  override paint(): void {
    this.view.paint()
  }

  override async enter(): Promise<void> {
    this.view.prepare()
    this.attempt.setClock(true)
  }

  override async press(button: Button): Promise<void> {
    const escape = this.escape
    if (button === Button.B)
      this.stage.show(new Inventory(this.stage, escape, escape.foundCount - 1, this.resume))
    else if (button === Button.A) showMenu(this)
    else {
      const result = escape.step(button)
      if (result >= StepResult.Moved) this.view.showStep(ROW_STEP[button], COLUMN_STEP[button])
      if (result === StepResult.Moved) return
      if (result === StepResult.Locked) askQuestion(this)
      else if (result === StepResult.FoundClue) announceClue(this)
      else if (result === StepResult.Escaped) {
        celebrate(this)
        await this.attempt.end()
      }
    }
  }

  override suspend(): void {
    showMenu(this)
  }

  /** @devsWhenUsed */
  override spoken(): string {
    return `In the castle\nRow ${this.escape.row + 1}, column ${this.escape.column + 1}`
  }
}

function returnTo(scene: Scene): Action {
  return (): void => scene.stage.show(scene)
}

function showMenu(walk: WalkScene): void {
  const stage = walk.stage
  const items: MenuItem[] = [
    menuItem("Map", (): void => stage.show(new MapScene(stage, walk.escape, walk.resume))),
    menuItem("Resume", walk.resume),
  ]
  walk.attempt.setClock(false)
  walk.attempt.addPauseItems(items, (): void => showMenu(walk))
  openMenu(stage, "Paused", [`Steps so far: ${walk.escape.steps}`], items, walk.resume)
}
