import { Ink } from "../generated/inks"
import { Scene } from "./scene"
import type { Stage } from "./stage"
import { paintStrip } from "./text"

/** Shows `message` while slow work runs. The work ends by showing another scene. */
export function showBusy(stage: Stage, message: string, work: () => Promise<void>): void {
  stage.show(new BusyScene(stage, message, work))
}

class BusyScene extends Scene {
  constructor(
    stage: Stage,
    private readonly message: string,
    private readonly work: () => Promise<void>,
  ) {
    super(stage)
  }

  /** Only a strip, which is on the glass far sooner than a whole screen would be. */
  override repaint(): void {
    paintStrip(this.display, this.message, 0, Ink.White)
  }

  override async enter(): Promise<void> {
    await this.work()
  }
}
