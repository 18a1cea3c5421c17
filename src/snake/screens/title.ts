import { Button } from "../../../hal/buttons"
import { Scene } from "../../engine/scene"
import { Ink, Sprite } from "../../generated/art"
import { Tune } from "../../generated/tunes"
import { Mode, PilotKind } from "../rules/rules"
import { chosenRules, type SnakeApp } from "./snake-app"
import { AutopilotScene } from "./spectate"

const BLINK_MS = 500
export const IDLE_BEFORE_DEMO_MS = 12000
const DEMO_SPEED = 6
const PROMPT_LEFT_PX = 27
const PROMPT_TOP_PX = 57

export class TitleScene extends Scene {
  private idleMs = 0

  constructor(private readonly app: SnakeApp) {
    super(app.stage)
    this.tickMs = BLINK_MS
  }

  override paint(): void {
    this.display.clear(Ink.Night)
    this.display.sprite(Sprite.Logo, 4, 3)
    this.display.sprite(Sprite.Emblem, 20, 14)
    this.paintPrompt()
  }

  override async press(button: Button): Promise<void> {
    if (button === Button.Pause) return
    this.stage.jukebox.play(Tune.Choose)
    this.app.showMenu()
  }

  override tick(): void {
    this.idleMs += BLINK_MS
    this.paintPrompt()
    if (this.idleMs < IDLE_BEFORE_DEMO_MS) return
    const app = this.app
    const rules = chosenRules(app, Mode.Arcade, PilotKind.Autopilot)
    rules.speed = DEMO_SPEED
    const demo = new AutopilotScene(app, rules, (): void => app.stage.show(new TitleScene(app)))
    // A console left on a shelf should not beep.
    demo.audible = false
    this.stage.show(demo)
  }

  private paintPrompt(): void {
    this.display.text(
      "Press A",
      PROMPT_LEFT_PX,
      PROMPT_TOP_PX,
      this.idleMs % (2 * BLINK_MS) ? Ink.Slate : Ink.White,
    )
  }
}
