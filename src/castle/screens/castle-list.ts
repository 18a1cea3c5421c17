import { showBusy } from "../../engine/busy"
import { type Action, Menu, type MenuItem } from "../../engine/menu"
import { Passage } from "../../engine/passage"
import type { Stage } from "../../engine/stage"
import type { Castle } from "../castle"
import { Escape } from "../escape"
import type { SavedEscape } from "../saved-escape"
import { welcome } from "./messages"
import { WalkScene } from "./walk"

/** The castle game's front door: the saved game, and the list of castles. */
export function openCastles(stage: Stage, saved: SavedEscape, back: Action): void {
  const reopen = (): void => openCastles(stage, saved, back)
  const resume = async (): Promise<void> =>
    stage.show(new WalkScene(stage, saved.restore() as Escape, saved, true, reopen))
  const enter = (index: number): void =>
    welcome(
      new WalkScene(stage, new Escape(saved.castles.load(index) as Castle), saved, false, reopen),
    )
  const items: MenuItem[] = []
  if (saved.castleIndex() >= 0)
    items.push({ label: "Continue", choose: (): void => showBusy(stage, "Loading...", resume) })
  stage.show(new CastleList(stage, items, new Passage(saved.castles.names, 0), enter, back))
}

class CastleList extends Menu {
  constructor(
    stage: Stage,
    items: MenuItem[],
    private readonly names: Passage,
    private readonly start: (index: number) => void,
    back: Action,
  ) {
    super(stage, "Castle", [], items, back)
  }

  override itemCount(): number {
    return this.items.length + this.names.lineCount
  }

  override itemAt(index: number): MenuItem {
    const castle = index - this.items.length
    const start = this.start
    return (
      this.items[index] || { label: this.names.line(castle), choose: (): void => start(castle) }
    )
  }
}
