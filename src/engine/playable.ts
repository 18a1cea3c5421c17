import type { Button } from "../../hal/buttons"
import type { LinkedStage } from "../../hal/link"
import type { Stage } from "./stage"

type LinkedScene = LinkedStage["scene"]

/** Runs before each turn of the loop, given the time until the next tick. Returns whether to come straight back. */
export type Background = (stage: Stage, spareMs: number) => Promise<boolean>

/** What the stage needs of a scene. `Scene` says what each member is for. */
export interface Playable extends LinkedScene {
  tickMs: number
  repeatsHeld: boolean
  background?: Background
  repaint(x: number, y: number, width: number, height: number): void
  enter(): Promise<void>
  press(button: Button): Promise<void>
  tick(): void
  isLive(): boolean
}
