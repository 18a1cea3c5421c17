import { Button } from "../../../hal/buttons"
import { type Action, Menu } from "../../engine/menu"
import { saveAndQuit } from "../../engine/saving"
import { Scene } from "../../engine/scene"
import type { Stage } from "../../engine/stage"
import { CastleView } from "../castle-view"
import { COLUMN_STEP, type Escape, ROW_STEP, StepResult } from "../escape"
import type { SavedEscape } from "../saved-escape"
import { Inventory } from "./inventory"
import { MapScene } from "./map"
import { announceClue, askQuestion, celebrate } from "./messages"

export class WalkScene extends Scene {
  private readonly view: CastleView
  /** Comes back to this scene. */
  readonly resume: Action
  /** The clock's reading at which this escape would have begun, had it never been saved. */
  private readonly beganAtMs: number

  constructor(
    stage: Stage,
    readonly escape: Escape,
    readonly saved: SavedEscape,
    /** Whether `saved` holds this very escape. */
    readonly continued: boolean,
    readonly quit: Action,
  ) {
    super(stage)
    this.repeatsHeld = true
    this.view = new CastleView(escape, this.display)
    this.resume = returnTo(this)
    this.beganAtMs = stage.clock.nowMs() - escape.elapsedMs
  }

  elapsedMs(): number {
    return (this.stage.clock.nowMs() - this.beganAtMs) | 0
  }

  override paint(): void {
    this.view.paint()
  }

  override async enter(): Promise<void> {
    this.view.prepare()
  }

  override async press(button: Button): Promise<void> {
    const escape = this.escape
    if (button === Button.B)
      this.stage.show(new Inventory(this.stage, escape, escape.foundCount - 1, this.resume))
    else if (button > Button.Left) showMenu(this)
    else {
      const result = escape.step(button)
      if (result >= StepResult.Moved) this.view.showStep(ROW_STEP[button], COLUMN_STEP[button])
      if (result === StepResult.Moved) return
      if (result === StepResult.Locked) askQuestion(this)
      else if (result === StepResult.FoundClue) announceClue(this)
      else if (result === StepResult.Escaped) {
        celebrate(this)
        if (this.continued) await this.stage.vault.discard(this.saved)
      }
    }
  }
}

function returnTo(scene: Scene): Action {
  return (): void => scene.stage.show(scene)
}

function showMenu(walk: WalkScene): void {
  const stage = walk.stage
  const save = async (): Promise<boolean> => {
    walk.escape.elapsedMs = walk.elapsedMs()
    return await stage.vault.save(walk.saved, walk.escape.save())
  }
  const replacesAnother = !walk.continued && walk.saved.data.length > 0
  const items = [
    { label: "Map", choose: (): void => stage.show(new MapScene(stage, walk.escape, walk.resume)) },
    { label: "Resume", choose: walk.resume },
    {
      label: "Save and quit",
      choose: (): void => saveAndQuit(stage, replacesAnother, save, walk.quit),
    },
  ]
  stage.show(new Menu(stage, "Castle", [`Steps so far: ${walk.escape.steps}`], items, walk.resume))
}
