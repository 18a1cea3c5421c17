import { type Action, Menu, type MenuItem } from "../../engine/menu"
import type { Stage } from "../../engine/stage"
import { minutesAndSeconds } from "../../engine/text"
import { Glyph } from "../../generated/font"
import type { BestTimes } from "../best-times"
import type { Castles } from "../castle"

export class CastleList extends Menu {
  constructor(
    stage: Stage,
    private readonly castles: Castles,
    private readonly times: BestTimes,
    private readonly start: (index: number) => Promise<void>,
    back: Action,
  ) {
    super(stage, "Castle", [], [], back)
    this.showsHints = true
  }

  override itemCount(): number {
    return this.castles.count
  }

  override itemAt(index: number): MenuItem {
    const start = this.start
    const seconds = this.times.secondsIn(this.castles.id(index))
    return {
      label: this.castles.name(index),
      hint: seconds ? "Best time " + minutesAndSeconds(seconds) : "Not escaped yet",
      badge: seconds ? Glyph.Check : "",
      choose: async (): Promise<void> => await start(index),
    }
  }
}
