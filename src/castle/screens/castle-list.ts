import { type Action, Menu, type MenuItem } from "../../engine/menu"
import { Passage } from "../../engine/passage"
import type { Stage } from "../../engine/stage"
import type { Castles } from "../castle"

export class CastleList extends Menu {
  private readonly names: Passage

  constructor(
    stage: Stage,
    castles: Castles,
    private readonly start: (index: number, name: string) => void,
    back: Action,
  ) {
    super(stage, "Castle", [], [], back)
    this.names = new Passage(castles.names, 0)
  }

  override itemCount(): number {
    return this.names.lineCount
  }

  override itemAt(index: number): MenuItem {
    const name = this.names.line(index)
    const start = this.start
    return { label: name, choose: (): void => start(index, name) }
  }
}
