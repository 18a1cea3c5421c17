import { Menu, type MenuItem } from "../../engine/menu"
import type { GameMode, ModeHost } from "../modes/game-mode"
import type { Mazes } from "../rules/mazes"

export class LevelList extends Menu {
  constructor(
    private readonly host: ModeHost,
    private readonly mode: GameMode,
    private readonly mazes: Mazes,
  ) {
    super(host.stage, mode.name, [], [], host.showMenu)
    while (this.cursor < mazes.count - 1 && host.progress.medal(mazes, this.cursor)) this.cursor++
  }

  override itemCount(): number {
    return this.mazes.count
  }

  override itemAt(level: number): MenuItem {
    const host = this.host
    const mazes = this.mazes
    const mode = this.mode.id
    return {
      label: `${level + 1}. ${mazes.name(level)}`,
      disabled: level > 0 && level < mazes.firstOwnLevel && !host.progress.medal(mazes, level - 1),
      choose: (): void => host.start(mode, level),
    }
  }
}
