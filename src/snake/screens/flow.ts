// How the screens of one game follow each other. None of them knows the next.
import { showBusy } from "../../engine/busy"
import { type MenuItem } from "../../engine/menu"
import { reportFailure, showSaveIsKept } from "../../engine/saving"
import type { Scene } from "../../engine/scene"
import { Tune } from "../../generated/snake-assets"
import { newGame } from "../game-state"
import type { GameMode } from "../modes/game-mode"
import { Playthrough } from "../playthrough"
import { Input, Status } from "../rules/game"
import { PilotKind } from "../rules/setup"
import type { SavedGame } from "../saves/saved-game"
import { chosenSetup, type SnakeApp } from "../snake-app"
import { Countdown } from "./countdown"
import { OutcomeScene } from "./outcome"
import { PauseMenu } from "./pause"
import { PlayScene } from "./play"
import { showResults } from "./results"

export function startGame(app: SnakeApp, mode: GameMode, variant: number): void {
  const pilot = app.profile.options.value.assist ? PilotKind.Assist : PilotKind.None
  const setup = chosenSetup(app, mode, pilot, variant)
  app.stage.showFresh((): Scene =>
    playScene(new Playthrough(app, newGame(setup, app.modes), undefined)),
  )
}

export function continueGame(app: SnakeApp, slot: SavedGame): void {
  showBusy(app.stage, "Loading...", async (): Promise<void> => {
    const game = slot.resume()
    // Laying out a full board is nearly all the work that the VM allows between two waits.
    await app.stage.clock.waitUntil(0)
    if (game) resume(new Playthrough(app, game, slot))
    else showSaveIsKept(app.stage, "Level missing", app.showMenu)
  })
}

function playScene(play: Playthrough): Scene {
  const debrief = (): void => play.mode.debrief(play.game, play.app, (): void => moveOn(play))
  const stop = (): void => play.stage.show(new OutcomeScene(play, debrief))
  return new PlayScene(play, (): void => pause(play), stop)
}

function resume(play: Playthrough): void {
  if (play.game.status > Status.Playing) play.session.input(Input.Proceed)
  const go = (): void => play.stage.show(playScene(play))
  if (play.game.status === Status.Waiting) go()
  else play.stage.show(new Countdown(play, (): void => pause(play), go))
}

function pause(play: Playthrough): void {
  const goOn = (): void => resume(play)
  const back = (): void => pause(play)
  const items: MenuItem[] = [
    { label: "Resume", choose: goOn },
    play.endingItem("Restart", (): void => playAgain(play), back),
  ]
  play.stage.show(new PauseMenu(play, play.addPauseItems(items, back), goOn))
}

function moveOn(play: Playthrough): void {
  if (play.game.status < Status.Over) resume(play)
  else {
    if (play.place === 0) play.stage.jukebox.play(Tune.Record)
    reportFailure(play.stage, (): void => showResults(play, (): void => playAgain(play)))
  }
}

/** A new game of the same mode, from the level that this one reached. */
function playAgain(play: Playthrough): void {
  const game = play.game
  startGame(
    play.app,
    play.mode,
    game.status === Status.Won ? Math.min(game.setup.variant, game.level) : game.level,
  )
}
