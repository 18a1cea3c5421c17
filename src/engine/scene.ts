import type { Button, Player } from "../../hal/buttons"
import type { Display } from "../../hal/display"
import type { Background, Playable, Stage } from "./stage"

const STILL_TICK_MS = 1000

/** A `suspend` for a scene that need only stop ticking. */
export function standStill(): void {}

/** One screen of a game. After any press or tick, the display must show what `paint` would. */
export class Scene implements Playable {
  readonly display: Display
  /** The time from one tick to the next. */
  tickMs: number = STILL_TICK_MS
  /** Whether a held direction keeps pressing. */
  repeatsHeld = false
  /** Whether a host's keyboard goes to `type`. */
  takesText?: boolean
  /** Whether every Enter does too. Otherwise one that follows no typing is A. */
  takesEnter?: boolean
  /** Whether `press` gets the second player's too, while two steer. Otherwise they stay in their queue. */
  hearsBothPlayers?: boolean
  /**
   * Whether the stage calls `paint` after each tick and press, and sends only the pixels that differ.
   * The scene then draws nowhere else. Set it once, before the scene comes on.
   */
  paintsEveryTick?: boolean
  /** Work to do in the time between frames. */
  background?: Background

  constructor(readonly stage: Stage) {
    this.display = stage.display
  }

  /** Draws everything, from state alone. */
  paint(): void {}

  /** Runs once the scene is on the glass: the place for slow work, such as saving. */
  async enter(): Promise<void> {}

  /** Each press, in order. For a button that is held, ask `stage.buttons.isDown` in `tick`. */
  async press(_button: Button, _player?: Player): Promise<void> {}

  /**
   * The window has lost the focus, the screen is going to sleep or the battery is low. No tick comes
   * until the next press. A scene without this gets a press of `Button.Pause`, and its ticks go on.
   */
  suspend?(): Promise<void> | void

  /** Comes every `tickMs`. After a slow frame, the next ticks come late and none is added. */
  tick(): void {}

  /** Whether a game is moving. If not, a console that is left alone dims and goes to sleep. */
  isLive(): boolean {
    return false
  }

  /** How many players are steering now. The stage asks as the scene comes on. */
  steerers(): number {
    return 0
  }

  // Only a simulator calls the next two, so the tag keeps them out of a console's image.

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

  /** Brings one rectangle up to date. Simple, but too slow for a frame of play. */
  repaint(x: number, y: number, width: number, height: number): void {
    this.display.beginPatch(x, y, width, height)
    this.paint()
    this.display.endPatch()
  }
}
