import { cycle, Menu, type MenuItem } from "../../engine/menu"
import { Glyph } from "../../generated/font"
import type { ModeHost } from "../modes/game-mode"
import { Opponent } from "../rules/duel"
import { characterOf, nameOf, TOP_SPEED } from "../opponents"
import type { Standings } from "../saves/standings"

const OPPONENT_ROW = 1

/** Lets the player change the opponent and the speed in `choice`. */
export function showDuelMenu(
  host: ModeHost,
  choice: Standings,
  play: () => Promise<void>,
  row: number,
): void {
  const handheld = host.stage.handheld
  const last = handheld.secondButtons ? Opponent.Friend : Opponent.Territorial
  const opponent = (choice.opponent = Math.min(choice.opponent, last))
  const changeOpponent = (step: number): void => {
    choice.opponent = cycle(opponent, step, Opponent.Greedy, last)
    showDuelMenu(host, choice, play, OPPONENT_ROW)
  }
  const changeSpeed = (step: number): void => {
    choice.speed = cycle(choice.speedAgainst(opponent), step, 1, TOP_SPEED[opponent])
  }
  const items: MenuItem[] = [
    { label: "Play", choose: play },
    { label: "Against", value: (): string => nameOf(opponent), choose: changeOpponent },
    {
      label: "Speed",
      value: (): string => `${choice.speedAgainst(opponent)}`,
      choose: changeSpeed,
    },
  ]
  const detail =
    opponent < Opponent.Friend
      ? `Matches won: ${choice.matchesWon[opponent]}`
      : handheld.hearSecondButtons
        ? `P2's ${Glyph.Left}+${Glyph.Right} pauses`
        : "Keys or gamepads"
  const menu = new Menu(host.stage, "Duel", [characterOf(opponent), detail], items, host.showMenu)
  menu.cursor = row
  host.stage.show(menu)
}
