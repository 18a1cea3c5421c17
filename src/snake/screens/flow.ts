// How the screens of one game follow each other. None of them knows the next.
import { showBusy } from "../../engine/busy"
import { type MenuItem, showNotice } from "../../engine/menu"
import { reportFailure, saveAndQuit } from "../../engine/saving"
import type { Scene } from "../../engine/scene"
import { Tune } from "../../generated/snake-assets"
import { newGame } from "../game-state"
import type { GameMode } from "../modes/game-mode"
import { Playthrough } from "../playthrough"
import { Input, Status } from "../rules/game"
import { PilotKind } from "../rules/settings"
import { chosenSettings, type SnakeApp } from "../snake-app"
import { Countdown } from "./countdown"
import { OutcomeScene } from "./outcome"
import { PauseMenu } from "./pause"
import { PlayScene } from "./play"
import { showResults } from "./results"

export function startGame(app: SnakeApp, mode: GameMode, firstLevel: number): void {
  const pilot = app.profile.options.value.assist ? PilotKind.Assist : PilotKind.None
  const settings = chosenSettings(app, mode, pilot)
  settings.firstLevel = firstLevel
  app.stage.showFresh((): Scene =>
    playScene(new Playthrough(app, newGame(settings, app.modes), false)),
  )
}

export function continueGame(app: SnakeApp): void {
  showBusy(app.stage, "Loading...", async (): Promise<void> => {
    const game = app.profile.savedGame.resume()
    // Laying out a full board is nearly all the work that the VM allows between two waits.
    await app.stage.clock.waitUntil(0)
    if (game) resume(new Playthrough(app, game, true))
    else
      showNotice(
        app.stage,
        "Level missing",
        ["It is not on this", "console. The save", "is kept for it."],
        app.showMenu,
      )
  })
}

function playScene(play: Playthrough): Scene {
  const stop = (): void => play.stage.show(new OutcomeScene(play, (): void => moveOn(play)))
  return new PlayScene(play, (): void => pause(play), stop)
}

function resume(play: Playthrough): void {
  const go = (): void => play.stage.show(playScene(play))
  if (play.game.status === Status.Waiting) go()
  else play.stage.show(new Countdown(play, (): void => pause(play), go))
}

function pause(play: Playthrough): void {
  const app = play.app
  const back = (): void => resume(play)
  const abandon = async (): Promise<void> => await play.settle()
  const restart = async (): Promise<void> => {
    await play.settle()
    playAgain(play)
  }
  const replacesAnother = !play.isContinued && app.profile.savedGame.data.length > 0
  const save = async (): Promise<boolean> => {
    await app.profile.saveOptions()
    return await app.profile.suspend(play.game)
  }
  const items: MenuItem[] = [
    { label: "Resume", choose: back },
    { label: "Restart", choose: restart },
    {
      label: "Save and quit",
      choose: (): void => saveAndQuit(app.stage, replacesAnother, save, app.showMenu, abandon),
    },
  ]
  app.stage.show(new PauseMenu(play, items, back))
}

function moveOn(play: Playthrough): void {
  if (play.game.status >= Status.Over) {
    if (play.place === 0) play.stage.jukebox.play(Tune.Record)
    reportFailure(play.stage, (): void => showResults(play, (): void => playAgain(play)))
  } else {
    play.session.input(Input.Proceed)
    resume(play)
  }
}

/** A new game of the same mode, from the level that this one reached. */
function playAgain(play: Playthrough): void {
  const game = play.game
  startGame(play.app, play.mode, game.status === Status.Won ? game.settings.firstLevel : game.level)
}
