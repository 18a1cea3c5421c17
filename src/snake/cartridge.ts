import { type Cartridge, type Entry, Section, type Shell } from "../engine/cartridge"
import type { Action, MenuItem } from "../engine/menu"
import { claimSlot } from "../engine/game-in-hand"
import type { Scene } from "../engine/scene"
import { MAZES } from "../generated/mazes"
import { SPRITES } from "../generated/snake-assets"
import { findMode, type GameMode, modeOf } from "./modes/game-mode"
import { allModes, firstModes } from "./modes/table"
import { Profile } from "./saves/profile"
import type { SavedGame } from "./saves/saved-game"
import { demoScene, showAutopilotModes } from "./screens/autopilot"
import { continueGame, startGame } from "./screens/flow"
import { HelpScene } from "./screens/help"
import { optionItems } from "./screens/option-items"
import { ScoresScene } from "./screens/scores"
import type { SnakeApp } from "./snake-app"

export function openSnake(shell: Shell): Cartridge {
  return snakeCartridge(shell, allModes(MAZES))
}

/** Classic, Arcade, Orchard and Maze. */
export function openFirstModes(shell: Shell): Cartridge {
  return snakeCartridge(shell, firstModes(MAZES))
}

export function snakeCartridge(shell: Shell, modes: GameMode[]): Cartridge {
  const profile = new Profile(shell.stage.vault, modes)
  const app: SnakeApp = {
    stage: shell.stage,
    shell: shell,
    profile: profile,
    progress: profile.progress,
    modes: modes,
    demoed: 0,
    showMenu: shell.showMenu,
    start: (mode: GameMode, level: number): void =>
      claimSlot(
        shell.stage,
        profile.slots,
        (): void => startGame(app, mode, level),
        shell.showMenu,
      ),
  }
  return {
    name: "Snake",
    sprites: SPRITES,
    records: profile.records(),
    hasBareKeys: true,
    entries: (): Entry[] => entriesOf(app),
    options: (): MenuItem[] => optionItems(profile.options.value),
    saveOptions: async (): Promise<boolean> => await profile.saveOptions(),
    demo: modes.some((mode: GameMode): boolean => mode.demoSpeed > 0)
      ? (leave: Action): Scene => demoScene(app, leave)
      : undefined,
  }
}

function entriesOf(app: SnakeApp): Entry[] {
  const entries: Entry[] = []
  const lastMode = findMode(app.modes, app.profile.options.value.lastMode) || app.modes[0]
  const add = (label: string, hint: string, section: Section, choose: Action): void => {
    entries.push({
      label: label,
      hint: hint,
      section: section,
      choose: choose,
      isPreferred: label === lastMode.name,
    })
  }
  app.profile.slots.forEach((slot: SavedGame): void => {
    const name = slot.setup ? modeOf(app.modes, slot.setup).name : "Snake"
    if (slot.data.length)
      add("Continue " + name, slot.summary, Section.Continue, (): void => continueGame(app, slot))
  })
  app.modes.forEach((mode: GameMode): void =>
    add(mode.name, mode.help, Section.Play, (): void => mode.open(app)),
  )
  if (app.modes.some((mode: GameMode): boolean => mode.hasAutopilot))
    add("Autopilot", "See a perfect game", Section.Extras, (): void => showAutopilotModes(app))
  add("Scores", "Top five by mode", Section.Extras, (): void =>
    app.stage.show(new ScoresScene(app, lastMode)),
  )
  add("Help", "How to play", Section.Help, (): void => app.stage.show(new HelpScene(app)))
  return entries
}
