import type { Button } from "../../hal/buttons"
import type { Display } from "../../hal/display"
import type { Playable } from "./playable"
import type { Stage } from "./stage"

const STILL_TICK_MS = 1000

/** One screen of a game. After any press or tick, the display must show what `paint` would. */
export class Scene implements Playable {
  readonly display: Display
  /** The time from one tick to the next. */
  tickMs: number = STILL_TICK_MS
  /** Whether a held direction keeps pressing. */
  repeatsHeld = false
  takesText?: boolean

  constructor(readonly stage: Stage) {
    this.display = stage.display
  }

  /** Draws everything, from state alone. */
  paint(): void {}

  /** Runs once the scene is on the glass: the place for slow work, such as saving. */
  async enter(): Promise<void> {}

  async press(_button: Button): Promise<void> {}

  tick(): void {}

  // Only a simulator calls the next three, so the tag keeps them out of a console's image.

  /**
   * For a screen reader: the title first and the selection last, a line each.
   * @devsWhenUsed
   */
  spoken(): string {
    return ""
  }

  /**
   * Takes one character from a real keyboard, if `takesText`: "\b" deletes, and "\n" submits.
   * @devsWhenUsed
   */
  type(_character: string): void {}

  /**
   * How many players are steering now.
   * @devsWhenUsed
   */
  steerers(): number {
    return 0
  }

  /** Brings one rectangle up to date. Simple, but too slow for a frame of play. */
  repaint(x: number, y: number, width: number, height: number): void {
    this.display.beginPatch(x, y, width, height)
    this.paint()
    this.display.endPatch()
  }
}
