import { type Action, Menu, type MenuItem } from "../../engine/menu"
import type { Stage } from "../../engine/stage"
import type { Castles } from "../castle"

export class CastleList extends Menu {
  constructor(
    stage: Stage,
    private readonly castles: Castles,
    private readonly start: (index: number, name: string) => void,
    back: Action,
  ) {
    super(stage, "Castle", [], [], back)
  }

  override itemCount(): number {
    return this.castles.count
  }

  override itemAt(index: number): MenuItem {
    const name = this.castles.name(index)
    const start = this.start
    return { label: name, choose: (): void => start(index, name) }
  }
}
