import type { Button } from "../../hal/buttons"
import type { LinkedStage } from "../../hal/link"

type LinkedScene = LinkedStage["scene"]

/** What the stage needs of a scene. `Scene` says what each member is for. */
export interface Playable extends LinkedScene {
  tickMs: number
  repeatsHeld: boolean
  repaint(x: number, y: number, width: number, height: number): void
  enter(): Promise<void>
  press(button: Button): Promise<void>
  tick(): void
}
