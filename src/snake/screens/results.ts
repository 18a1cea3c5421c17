import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../../hal/handheld"
import { showBusy } from "../../engine/busy"
import { Menu, type MenuItem } from "../../engine/menu"
import { LINE_PITCH_PX, minutesAndSeconds, paintPage, textRight } from "../../engine/text"
import { Ink } from "../../generated/art"
import { Status } from "../rules/game"
import { UNRANKED } from "../saves/score-table"
import { InitialsScene } from "./initials"
import { playAgain } from "./play"
import type { Round } from "./round"
import { WatchScene } from "./watch"

const FACT_PITCH_PX = 8
const FACT_INDENT_PX = 7

export class ResultsMenu extends Menu {
  constructor(private readonly round: Round) {
    super(round.app.stage, headingOf(round), [], resultItems(round), round.app.showMenu)
    this.top = SCREEN_HEIGHT_PX - 3 * LINE_PITCH_PX
  }

  override paintBackdrop(): void {
    const game = this.round.game
    paintPage(this.display, this.heading)
    this.paintFact(0, game.rules.pilot ? "Assisted" : "Score", `${game.score}`, Ink.White)
    this.paintFact(1, "Best", `${this.round.app.profile.bestScore(game.rules.mode)}`, Ink.Yellow)
    this.paintFact(2, "Time", minutesAndSeconds(game.seconds()), Ink.Sky)
  }

  private paintFact(row: number, label: string, value: string, ink: Ink): void {
    const y = 12 + row * FACT_PITCH_PX
    this.display.text(label, FACT_INDENT_PX, y, ink)
    textRight(this.display, value, SCREEN_WIDTH_PX - FACT_INDENT_PX, y, ink)
  }
}

function headingOf(round: Round): string {
  return round.game.status === Status.Won
    ? "You win!"
    : round.place === 0
      ? "New record!"
      : "Game over"
}

function resultItems(round: Round): MenuItem[] {
  const app = round.app
  const back = (): void => app.stage.show(new ResultsMenu(round))
  const watch = async (): Promise<void> => app.stage.show(new WatchScene(round, back))
  const items: MenuItem[] = [
    { label: "Play again", choose: (): void => playAgain(app, round.game) },
  ]
  if (round.place !== UNRANKED) {
    items.push({
      label: `Sign no. ${round.place + 1}: ${app.profile.options.initials}`,
      choose: (): void =>
        app.stage.show(new InitialsScene(app, round.game.rules.mode, round.place, back)),
    })
  }
  items.push({
    label: round.tape.overflowed ? "Too long to watch" : "Watch again",
    disabled: round.tape.overflowed,
    choose: (): void => showBusy(app.stage, "Rewinding...", watch),
  })
  items.push({ label: "Menu", choose: app.showMenu })
  return items
}
