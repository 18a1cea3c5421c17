// What the stage does for a scene that `paintsEveryTick`.
import { Differences } from "../../hal/differences"
import { setPainter, type Stage } from "./stage"

async function paintChanges(stage: Stage): Promise<void> {
  // A scene's `enter` and `suspend` may change what it shows too.
  if (stage.painting === true) stage.painting = new Differences(stage.display)
  else if (!stage.isStale && !stage.suspendedAtMs) return
  const differences = stage.painting as Differences
  stage.isStale = false
  // An empty patch marks nothing as changed.
  stage.scene.repaint(0, 0, 0, 0)
  differences.mark()
  await stage.display.flush()
  // A game that is always late leaves no time between frames, where notes otherwise start.
  await stage.jukebox.startDueNote(stage.clock.nowMs(), stage.suspendedAtMs)
}

setPainter(paintChanges)
