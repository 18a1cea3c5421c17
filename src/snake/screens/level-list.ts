import { SCREEN_WIDTH_PX } from "../../../hal/handheld"
import { Menu, type MenuItem } from "../../engine/menu"
import { MARGIN_PX, paintPage, textRight } from "../../engine/text"
import { Glyph } from "../../generated/font"
import { Ink } from "../../generated/inks"
import type { GameMode, ModeHost } from "../modes/game-mode"
import { type PackedMazes, Plan } from "../rules/packed-mazes"
import type { Medal } from "../rules/umpire"

export function titleOf(mazes: PackedMazes, level: number): string {
  return `${level + 1}. ${mazes.name(level)}`
}

export function badgeOf(medal: Medal): string {
  return ["", Glyph.Bronze, Glyph.Silver, Glyph.Gold][medal]
}

export class LevelList extends Menu {
  private readonly tally: string

  constructor(
    private readonly host: ModeHost,
    private readonly mode: GameMode,
    private readonly mazes: PackedMazes,
  ) {
    super(host.stage, mode.name, [], [], host.showMenu)
    this.showsHints = true
    this.tally = host.tallyOf ? host.tallyOf(mazes, host.progress) : ""
    while (this.cursor < mazes.count - 1 && host.progress.medal(mazes, this.cursor)) this.cursor++
  }

  override paintBackdrop(): void {
    paintPage(this.display, this.heading)
    textRight(this.display, this.tally, SCREEN_WIDTH_PX - MARGIN_PX, 2, Ink.Night)
  }

  override itemCount(): number {
    return this.mazes.count
  }

  override itemAt(level: number): MenuItem {
    const host = this.host
    const mazes = this.mazes
    const mode = this.mode
    const isLocked =
      level > 0 && level < mazes.firstOwnLevel && !host.progress.medal(mazes, level - 1)
    return {
      label: titleOf(mazes, level),
      hint: isLocked
        ? `Clear level ${level} first`
        : `Apples to eat: ${mazes.byte(level, Plan.Quota)}`,
      badge: badgeOf(host.progress.medal(mazes, level)),
      disabled: isLocked,
      choose: (): void => host.start(mode, level),
    }
  }
}
