// Puts Snake and the castle on one stage.
import type { Handheld } from "../hal/handheld"
import { openCastles } from "./castle/screens/castle-list"
import { SavedEscape } from "./castle/saved-escape"
import type { Castles } from "./castle/castle"
import { reviewRecords } from "./engine/record-notices"
import { Stage } from "./engine/stage"
import { CASTLES } from "./generated/castles"
import { MAZES } from "./generated/mazes"
import { Tune } from "./generated/tunes"
import type { Mazes } from "./snake/rules/mazes"
import { Profile } from "./snake/saves/profile"
import { showMainMenu } from "./snake/screens/main-menu"
import { applyOptions } from "./snake/screens/options-menu"
import type { SnakeApp } from "./snake/screens/snake-app"
import { TitleScene } from "./snake/screens/title"

export async function runGames(handheld: Handheld): Promise<void> {
  const stage = await openGames(handheld, MAZES, CASTLES)
  await stage.run()
}

/** Loads what the player has stored, and returns a stage that is about to show the title. */
export async function openGames(
  handheld: Handheld,
  mazes: Mazes,
  castles: Castles,
): Promise<Stage> {
  const stage = new Stage(handheld)
  const profile = new Profile(stage.vault, mazes)
  const savedEscape = new SavedEscape(castles)
  const app: SnakeApp = {
    stage: stage,
    profile: profile,
    mazes: mazes,
    showMenu: showMenu,
    lastChoice: "",
  }

  function showMenu(): void {
    showMainMenu(app, { Castle: showCastles })
  }

  function showCastles(): void {
    stage.display.forgetStamps()
    openCastles(stage, savedEscape, showMenu)
  }

  // The title goes up first, since a large saved game takes a while to check.
  stage.show(new TitleScene(app))
  await stage.run(handheld.clock.nowMs())
  const records = await profile.load()
  applyOptions(app)
  reviewRecords(stage, records, (): void => {
    stage.jukebox.play(Tune.Title)
    stage.show(new TitleScene(app))
  })
  return stage
}
