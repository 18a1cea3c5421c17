import { type Action, Menu, type MenuItem, menuItem } from "../../engine/menu"
import type { Stage } from "../../engine/stage"
import type { Castles } from "../castle"

export class CastleList extends Menu {
  constructor(
    stage: Stage,
    private readonly castles: Castles,
    private readonly start: (index: number) => Promise<void>,
    back: Action,
  ) {
    super(stage, "Castle", [], [], back)
  }

  override itemCount(): number {
    return this.castles.count
  }

  override itemAt(index: number): MenuItem {
    const start = this.start
    return menuItem(this.castles.name(index), async (): Promise<void> => await start(index))
  }
}
