import { type Cartridge, type Entry, Section, type Shell } from "../engine/cartridge"
import type { Action, MenuItem } from "../engine/menu"
import type { Scene } from "../engine/scene"
import { offerSavedGames, savedAmong } from "../engine/slot"
import { Glyph } from "../generated/font"
import { MAZES } from "../generated/mazes"
import { SPRITES } from "../generated/snake-assets"
import { findMode, type GameMode } from "./modes/game-mode"
import { allModes, firstModes } from "./modes/table"
import type { Game } from "./rules/game"
import { Profile } from "./saves/profile"
import type { SavedGame } from "./saves/saved-game"
import { demoScene, showAutopilotModes } from "./screens/autopilot"
import { continueGame, startGame } from "./screens/flow"
import { HelpScene } from "./screens/help"
import { tallyOf } from "./screens/medals"
import { optionItems } from "./screens/option-items"
import { ScoresScene } from "./screens/scores"
import type { SnakeApp } from "./snake-app"

export function openSnake(shell: Shell): Cartridge {
  return snakeCartridge(shell, allModes(MAZES))
}

/** Classic, Arcade, Orchard and Maze, without the cards that reward a game. */
export function openFirstModes(shell: Shell): Cartridge {
  return cartridgeOf(appOf(shell, firstModes(MAZES)))
}

/** Unless one of the modes has a `demoSpeed`, take its `demo` away. */
export function snakeCartridge(shell: Shell, modes: GameMode[]): Cartridge {
  const app = appOf(shell, modes)
  app.tallyOf = tallyOf
  app.showRewards = (mode: GameMode, game: Game, place: number, next: Action): void =>
    mode.debrief(game, app, next, place)
  return cartridgeOf(app)
}

function appOf(shell: Shell, modes: GameMode[]): SnakeApp {
  const profile = new Profile(shell.stage, modes)
  const app: SnakeApp = {
    stage: shell.stage,
    shell: shell,
    profile: profile,
    progress: profile.progress,
    modes: modes,
    demoed: 0,
    showMenu: shell.showMenu,
    // A new game takes the slot of the one that it ends.
    start: (mode: GameMode, variant: number): void =>
      startGame(
        app,
        mode,
        variant,
        savedAmong(profile.slots, mode.id)[0] || profile.slots[modes.indexOf(mode)],
      ),
  }
  return app
}

function cartridgeOf(app: SnakeApp): Cartridge {
  const profile = app.profile
  return {
    name: "Snake",
    sprites: SPRITES,
    records: profile.records,
    hasBareKeys: true,
    afterLoad: async (): Promise<void> => await profile.afterLoad(),
    entries: (): Entry[] => entriesOf(app),
    options: (): MenuItem[] => optionItems(profile.options.value),
    saveOptions: async (): Promise<boolean> => await profile.saveOptions(),
    demo: (leave: Action): Scene => demoScene(app, leave),
  }
}

function entriesOf(app: SnakeApp): Entry[] {
  const entries: Entry[] = []
  const lastMode = findMode(app.modes, app.profile.options.value.lastMode) || app.modes[0]
  const add = (
    label: string,
    icon: string,
    hint: string,
    section: Section,
    choose: Action,
    saveSerial?: number,
  ): void => {
    entries.push({
      label: label,
      icon: icon,
      hint: hint,
      section: section,
      choose: choose,
      isPreferred: label === lastMode.name,
      saveSerial: saveSerial,
    })
  }
  const resume = (slot: SavedGame): void => continueGame(app, slot)
  let hasAutopilot = false
  app.modes.forEach((mode: GameMode): void => {
    if (mode.hasAutopilot) hasAutopilot = true
    const saved = savedAmong(app.profile.slots, mode.id)
    const slot = saved[0]
    add(mode.name, mode.icon, slot ? slot.summary : mode.help, Section.Play, (): void =>
      offerSavedGames(app.shell, mode.name, saved, resume, (): void => mode.open(app)),
    )
    if (slot)
      add(
        "Continue " + mode.name,
        mode.icon,
        slot.summary,
        Section.Continue,
        (): void => resume(slot),
        slot.serial,
      )
  })
  if (hasAutopilot)
    add("Autopilot", Glyph.Autopilot, "See a perfect game", Section.Extras, (): void =>
      showAutopilotModes(app),
    )
  add("Scores", Glyph.Scores, "Top five by mode", Section.Extras, (): void =>
    app.stage.show(new ScoresScene(app, lastMode)),
  )
  add("Help", Glyph.Help, "How to play", Section.Help, (): void =>
    app.stage.show(new HelpScene(app)),
  )
  return entries
}
