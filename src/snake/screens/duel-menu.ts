import { paintCard } from "../../engine/card"
import { cycle, type MenuItem, openMenu, menuItem } from "../../engine/menu"
import { Glyph } from "../../generated/font"
import { DUEL_CHOICE } from "../../generated/snake-cards"
import type { ModeHost } from "../modes/game-mode"
import { Opponent } from "../rules/duel"
import { characterOf, nameOf, TOP_SPEED } from "../opponents"
import type { Standings } from "../saves/standings"

const OPPONENT_ROW = 1
const LIST_TOP_PX = 33

/** Lets the player change the opponent and the speed in `choice`. */
export function showDuelMenu(
  host: ModeHost,
  choice: Standings,
  play: () => Promise<void>,
  row: number,
): void {
  const handheld = host.stage.handheld
  const last =
    handheld.secondButtons && !handheld.lacksSecondPlayer ? Opponent.Friend : Opponent.Territorial
  const opponent = (choice.opponent = Math.min(choice.opponent, last))
  const changeOpponent = (step: number): void => {
    choice.opponent = cycle(opponent, step, Opponent.Greedy, last)
    showDuelMenu(host, choice, play, OPPONENT_ROW)
  }
  const changeSpeed = (step: number): void => {
    choice.speeds[opponent] = cycle(choice.speedAgainst(opponent), step, 1, TOP_SPEED[opponent])
  }
  const items: MenuItem[] = [
    menuItem("Play", play),
    { label: "Against", value: (): string => nameOf(opponent), choose: changeOpponent },
    {
      label: "Speed",
      value: (): string => `${choice.speedAgainst(opponent)}`,
      choose: changeSpeed,
    },
  ]
  const detail =
    opponent < Opponent.Friend
      ? `Beaten: ${choice.matchesWon[opponent]}`
      : handheld.pausesByOpposites
        ? `P2 ${Glyph.Left}${Glyph.Right} pauses`
        : `${Glyph.ButtonB} pauses`
  const lines = [characterOf(opponent), detail]
  const menu = openMenu(host.stage, "Duel", lines, items, host.showMenu)
  menu.paintBackdrop = (): void => paintCard(menu.display, DUEL_CHOICE, 1 << opponent, lines)
  menu.top = LIST_TOP_PX
  menu.cursor = row
}
