import { Button } from "../../../hal/buttons"
import { showBusy } from "../../engine/busy"
import { type Action, Menu, type MenuItem } from "../../engine/menu"
import { minutesAndSeconds } from "../../engine/text"
import { loadGame } from "../game-state"
import type { Playthrough } from "../playthrough"
import { Status } from "../rules/game"
import { UNRANKED } from "../saves/score-table"
import { InitialsScene } from "./initials"
import { WatchScene } from "./watch"

/** A second tap on the button that ended the last screen comes sooner than this. */
const DEAF_MS = 400

class ResultsMenu extends Menu {
  private isDeaf = true

  override async press(button: Button): Promise<void> {
    if (!this.isDeaf || button < Button.A) await this.navigate(button)
  }

  override tick(): void {
    this.isDeaf = false
  }
}

function headingOf(play: Playthrough): string {
  if (play.mode.tally) return play.mode.outcome(play.game)
  return play.game.status === Status.Won
    ? "You win!"
    : play.place === 0
      ? "New record!"
      : "Game over"
}

export function showResults(play: Playthrough, playAgain: Action): void {
  const app = play.app
  const back = (): void => showResults(play, playAgain)
  const watch = async (): Promise<void> => {
    const game = loadGame(play.tape.origin, app.modes)
    if (game) app.stage.show(new WatchScene(play, game, back))
  }
  const items: MenuItem[] = [{ label: "Play again", choose: playAgain }]
  if (play.place !== UNRANKED) {
    items.push({
      label: `Sign no. ${play.place + 1}: ${app.profile.options.value.initials}`,
      choose: (): void => app.stage.show(new InitialsScene(app, play.mode, play.place, back)),
    })
  }
  items.push({
    label: play.tape.overflowed ? "Too long to see" : "Watch again",
    disabled: play.tape.overflowed,
    choose: (): void => showBusy(app.stage, "Rewinding...", watch),
  })
  items.push({ label: "Menu", choose: app.showMenu })
  const game = play.game
  const lines = [
    play.mode.tally
      ? play.mode.summary(game)
      : `Score ${game.score}  Best ${play.mode.bestScore()}`,
    `Time ${minutesAndSeconds(game.seconds())}${game.setup.pilot ? "  Assist on" : ""}`,
  ]
  const menu = new ResultsMenu(app.stage, headingOf(play), lines, items, app.showMenu)
  menu.tickMs = DEAF_MS
  app.stage.show(menu)
}
