import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../../hal/handheld"
import { showBusy } from "../../engine/busy"
import { type Action, Menu, type MenuItem } from "../../engine/menu"
import { LINE_PITCH_PX, minutesAndSeconds, paintPage, textRight } from "../../engine/text"
import { Ink } from "../../generated/inks"
import { loadGame } from "../game-state"
import type { Playthrough } from "../playthrough"
import { Status } from "../rules/game"
import { UNRANKED } from "../saves/score-table"
import { InitialsScene } from "./initials"
import { WatchScene } from "./watch"

const FACT_PITCH_PX = 8
const FACT_INDENT_PX = 7

class ResultsMenu extends Menu {
  constructor(
    private readonly play: Playthrough,
    items: MenuItem[],
  ) {
    super(play.app.stage, headingOf(play), [], items, play.app.showMenu)
    this.top = SCREEN_HEIGHT_PX - 3 * LINE_PITCH_PX
  }

  override paintBackdrop(): void {
    const game = this.play.game
    paintPage(this.display, this.heading)
    this.paintFact(0, game.settings.pilot ? "Assisted" : "Score", `${game.score}`, Ink.White)
    this.paintFact(1, "Best", `${this.play.mode.bestScore()}`, Ink.Yellow)
    this.paintFact(2, "Time", minutesAndSeconds(game.seconds()), Ink.Sky)
  }

  private paintFact(row: number, label: string, value: string, ink: Ink): void {
    const y = 12 + row * FACT_PITCH_PX
    this.display.text(label, FACT_INDENT_PX, y, ink)
    textRight(this.display, value, SCREEN_WIDTH_PX - FACT_INDENT_PX, y, ink)
  }
}

function headingOf(play: Playthrough): string {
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
    label: play.tape.overflowed ? "Too long to watch" : "Watch again",
    disabled: play.tape.overflowed,
    choose: (): void => showBusy(app.stage, "Rewinding...", watch),
  })
  items.push({ label: "Menu", choose: app.showMenu })
  app.stage.show(new ResultsMenu(play, items))
}
