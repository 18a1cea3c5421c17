import { Button } from "../../../hal/buttons"
import { type Action, type MenuItem, openMenu, menuItem } from "../../engine/menu"
import { Scene } from "../../engine/scene"
import type { Attempt } from "../attempt"
import { CastleView } from "../castle-view"
import { type Escape, StepResult } from "../escape"
import { MapScene } from "./map"
import { announceClue, askQuestion, celebrate, showClues } from "./messages"

const SWING_FRAME_MS = 130
const STILL_MS = 1000

export class WalkScene extends Scene {
  private readonly view: CastleView
  /** Comes back to this scene. */
  readonly resume: Action
  readonly escape: Escape
  /** For a screen reader, which cannot see a door swing. */
  private answeredAtStep?: number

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
    this.attempt.setClock(true)
  }

  override async press(button: Button): Promise<void> {
    while (this.view.swingDoor());
    if (button === Button.B) showClues(this, this.resume)
    else if (button === Button.A) showMenu(this)
    else {
      const result = this.escape.step(button)
      this.view.showStep(button, result >= StepResult.Moved)
      if (result === StepResult.Locked) askQuestion(this)
      else if (result === StepResult.FoundClue) announceClue(this)
      else if (result === StepResult.Escaped) await celebrate(this)
    }
  }

  override tick(): void {
    if (!this.view.swingDoor()) this.tickMs = STILL_MS
  }

  openDoor(): void {
    this.answeredAtStep = this.escape.steps
    this.view.unlockDoor()
    this.tickMs = SWING_FRAME_MS
    this.resume()
  }

  override suspend(): void {
    showMenu(this)
  }

  /** @devsWhenUsed */
  override spoken(): string {
    const news = this.answeredAtStep === this.escape.steps
    return `${news ? "Right! The door opens" : "In the castle"}\nRow ${this.escape.row + 1}, column ${this.escape.column + 1}`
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
