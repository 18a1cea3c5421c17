import { Menu, type MenuItem } from "../../engine/menu"
import { Glyph } from "../../generated/font"
import { Ink } from "../../generated/inks"
import type { GameMode, ModeHost } from "../modes/game-mode"
import { type PackedMazes, Plan } from "../rules/packed-mazes"

// By Medal.
const BADGES: string[] = ["", Glyph.Bronze, Glyph.Silver, Glyph.Gold]
const BADGE_INKS: Ink[] = [Ink.Mist, Ink.Amber, Ink.White, Ink.Yellow]

export class LevelList extends Menu {
  constructor(
    private readonly host: ModeHost,
    private readonly mode: GameMode,
    private readonly mazes: PackedMazes,
  ) {
    super(host.stage, mode.name, [], [], host.showMenu)
    this.showsHints = true
    while (this.cursor < mazes.count - 1 && host.progress.medal(mazes, this.cursor)) this.cursor++
  }

  override itemCount(): number {
    return this.mazes.count
  }

  override itemAt(level: number): MenuItem {
    const host = this.host
    const mazes = this.mazes
    const mode = this.mode
    const medal = host.progress.medal(mazes, level)
    const isLocked =
      level > 0 && level < mazes.firstOwnLevel && !host.progress.medal(mazes, level - 1)
    return {
      label: `${level + 1}. ${mazes.name(level)}`,
      hint: isLocked
        ? `Clear level ${level} first`
        : `Gold: ${mazes.halfWord(level, Plan.Par)} moves`,
      badge: BADGES[medal],
      badgeInk: BADGE_INKS[medal],
      disabled: isLocked,
      choose: (): void => host.start(mode, level),
    }
  }
}
