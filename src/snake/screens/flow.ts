// How the screens of one game follow each other, from its start to its results.
import { confirm, type MenuItem, menuItem } from "../../engine/menu"
import { reportFailure } from "../../engine/saving"
import type { Scene } from "../../engine/scene"
import { continueFrom } from "../../engine/slot"
import { newGame } from "../game-state"
import type { GameMode } from "../modes/game-mode"
import { Playthrough } from "../playthrough"
import { type Game, Input, Status } from "../rules/game"
import { PilotKind } from "../rules/setup"
import type { SavedGame } from "../saves/saved-game"
import { chosenSetup, type SnakeApp } from "../snake-app"
import { Countdown } from "./countdown"
import { OutcomeScene } from "./outcome"
import { PauseMenu } from "./pause"
import { PlayScene } from "./play"
import { showResults } from "./results"

/** Ends any game that is saved in `slot`. */
export function startGame(app: SnakeApp, mode: GameMode, variant: number, slot: SavedGame): void {
  const pilot = app.profile.options.value.assist ? PilotKind.Assist : PilotKind.None
  const setup = chosenSetup(app, mode, pilot, variant)
  const start = (): void =>
    app.stage.showFresh((): Scene =>
      playScene(new Playthrough(app, newGame(setup, app.modes), slot)),
    )
  if (!slot.data.length) start()
  else
    withSavedGame(app, slot, async (game: Game): Promise<boolean> => {
      await app.profile.end(game, slot)
      start()
      return true
    })
}

export function continueGame(app: SnakeApp, slot: SavedGame): void {
  withSavedGame(app, slot, async (game: Game): Promise<boolean> => {
    if (!game.isOrphan) resume(new Playthrough(app, game, slot, true))
    return !game.isOrphan
  })
}

/** `use` returns false if it needs the game's level, and that is missing. */
function withSavedGame(
  app: SnakeApp,
  slot: SavedGame,
  use: (game: Game) => Promise<boolean>,
): void {
  continueFrom(app.shell, slot, "Level missing", async (): Promise<boolean> => {
    const game = slot.unpackGame()
    // Laying out a full board is nearly all the work that the VM allows between two waits.
    await app.stage.clock.waitUntil(0)
    return !!game && (await use(game))
  })
}

function playScene(play: Playthrough): Scene {
  const next = (): void => moveOn(play)
  const debrief = (): void =>
    play.app.showRewards ? play.app.showRewards(play.mode, play.game, play.place, next) : next()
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
  const restart = async (): Promise<void> => {
    await play.end()
    playAgain(play)
  }
  const ask = (): void => {
    const yes = menuItem("Yes, end it", restart)
    confirm(play.stage, "Restart?", ["This game will end", "for good."], yes, back)
  }
  const items: MenuItem[] = [
    menuItem("Resume", goOn),
    menuItem("Restart", play.isUnderWay() ? ask : restart),
  ]
  play.stage.show(new PauseMenu(play, play.addPauseItems(items, back), goOn))
}

function moveOn(play: Playthrough): void {
  if (play.game.status < Status.Over) resume(play)
  else {
    play.stage.ignoreDoubleTap()
    reportFailure(play.stage, (): void => showResults(play, (): void => playAgain(play)))
  }
}

function playAgain(play: Playthrough): void {
  startGame(play.app, play.mode, play.mode.variantAfter(play.game), play.slot)
}
