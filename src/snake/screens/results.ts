import { showBusy } from "../../engine/busy"
import { type Action, type MenuItem, openMenu, menuItem } from "../../engine/menu"
import { minutesAndSeconds } from "../../engine/text"
import { loadGame } from "../game-state"
import type { Playthrough } from "../playthrough"
import { UNRANKED } from "../scoreboards/scoreboard"
import type { TopFive } from "../scoreboards/top-five"
import { InitialsScene } from "./initials"
import { WatchScene } from "./watch"

export function showResults(play: Playthrough, playAgain: Action): void {
  const app = play.app
  const stage = app.stage
  const isTooLong = play.tape.overflowed
  const back = (): void => showResults(play, playAgain)
  const watch = async (): Promise<void> => {
    const game = loadGame(play.tape.origin, app.modes)
    if (game) stage.show(new WatchScene(play, game, back))
  }
  const items: MenuItem[] = [menuItem("Play again", playAgain)]
  if (play.place !== UNRANKED) {
    const initials = app.profile.options.value.initials
    const sign = async (chosen: string): Promise<boolean> =>
      await app.profile.sign(play.mode.scoreboard as TopFive, play.place, chosen)
    const ask = (): void => stage.show(new InitialsScene(stage, initials, sign, back))
    items.push(menuItem(`Sign no. ${play.place + 1}: ${initials}`, ask))
  }
  items.push({
    label: isTooLong ? "Too long to see" : play.isContinued ? "Watch from save" : "Watch again",
    disabled: isTooLong,
    choose: (): void => showBusy(stage, "Rewinding...", watch),
  })
  items.push(menuItem("Menu", app.showMenu))
  const game = play.game
  const verdict = play.mode.verdict(game, play.place)
  const time = `Time ${minutesAndSeconds(game.seconds())}${game.setup.pilot ? "  Assist on" : ""}`
  stage.ignoreDoubleTap()
  openMenu(stage, verdict[0], [verdict[1], time], items, app.showMenu)
}
