import { Button } from "../../hal/buttons"
import { CardHead, FIRST_FRAME, paintCard } from "./card"
import type { Jukebox } from "./jukebox"
import type { Action } from "./menu"
import { Scene, standStill } from "./scene"
import type { Stage } from "./stage"

export const CARD_FRAME_MS = 100

/** Plays a card and its tune. A or B skips it, and one that does not loop ends by itself. */
export function playCard(
  stage: Stage,
  card: Buffer,
  variants: number,
  values: string[],
  next: Action,
): void {
  stage.ignoreDoubleTap()
  stage.show(new CardScene(stage, card, variants, values, next))
}

class CardScene extends Scene {
  private frame: number = FIRST_FRAME
  /** Until the tune has started. */
  private jukebox?: Jukebox

  constructor(
    stage: Stage,
    private readonly card: Buffer,
    private readonly variants: number,
    /** The first is its headline. */
    readonly values: string[],
    private readonly next: Action,
  ) {
    super(stage)
    this.suspend = standStill
    this.tickMs = CARD_FRAME_MS
    this.jukebox = stage.jukebox
    // Over a game, the heap is at its fullest.
    this.display.forgetStamps()
  }

  override paint(): void {
    paintCard(this.display, this.card, this.variants, this.values, this.frame, this.jukebox)
    this.jukebox = undefined
  }

  /** Directions are ignored: they are most likely a last attempt to steer. */
  override async press(button: Button): Promise<void> {
    if (button >= Button.A) this.next()
  }

  override tick(): void {
    const card = this.card
    const frame = this.frame < card[CardHead.LastFrame] ? this.frame + 1 : card[CardHead.LoopFrame]
    if (!frame) return this.next()
    if (frame === this.frame) return
    this.frame = frame
    this.repaint(
      card[CardHead.Left],
      card[CardHead.Top],
      card[CardHead.Width],
      card[CardHead.Height],
    )
  }

  /** @devsWhenUsed */
  override spoken(): string {
    return this.values.join("\n")
  }
}
