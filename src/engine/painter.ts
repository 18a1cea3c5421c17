// What the stage does for a scene that `paintsEveryTick`. It reads the stage's private fields, so that
// the stage itself holds no more for it than one call.
import { Differences } from "../../hal/differences"
import { stamperOf } from "../../hal/display"
import { setPainter, type Stage } from "./stage"

class Painter {
  private readonly differences: Differences
  /** The stage's, as of the last painting. A tick moves it on. */
  private tickDueMs = -1
  /** How long the last frame that sent anything took. On Node and in the simulator, no time. */
  private frameMs = 0

  constructor(private readonly stage: Stage) {
    this.differences = new Differences(stage.display.screen)
  }

  async endTurn(): Promise<void> {
    const stage = this.stage
    const startMs = stage.clock.nowMs()
    const tickDueMs = stage["tickDueMs"]
    const awaySinceMs = stage["suspendedAtMs"]
    // A press waits for a tick that its own frame would hold up.
    const showsPress = stage["wasPressed"] && tickDueMs - startMs >= this.frameMs
    if (tickDueMs === this.tickDueMs && !showsPress && !awaySinceMs) return
    this.tickDueMs = tickDueMs
    stage["wasPressed"] = false
    // A stamp that was drawn outside `paint` would otherwise go to the glass last, and stay.
    if (stamperOf(stage.display).count) stage.display.forgetStamps()
    // An empty patch marks nothing as changed.
    stage.scene.repaint(0, 0, 0, 0)
    await this.differences.send()
    // The clock moves only as something is sent.
    const nowMs = stage.clock.nowMs()
    if (nowMs > startMs) this.frameMs = nowMs - startMs
    // A game that is always late leaves no time between frames, where notes otherwise start.
    await stage.jukebox.startDueNote(nowMs, awaySinceMs)
  }
}

async function paintChanges(stage: Stage): Promise<void> {
  if (!stage["painter"]) stage["painter"] = new Painter(stage)
  await (stage["painter"] as Painter).endTurn()
}

setPainter(paintChanges)
