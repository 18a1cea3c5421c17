import { type Action, Menu, type MenuItem } from "../../engine/menu"
import { Mode, MODE_NAMES, PilotKind } from "../rules/rules"
import { HelpScene } from "./help"
import { showOptions } from "./options-menu"
import { continueGame, startGame } from "./play"
import { ScoresScene } from "./scores"
import { chosenRules, type SnakeApp } from "./snake-app"
import { AutopilotScene } from "./spectate"
import { TitleScene } from "./title"

const CONTINUE = "Continue"

/** The menu behind the title. It opens on `app.lastChoice`, or else on the way back into play. */
export function showMainMenu(app: SnakeApp, otherGames: Record<string, Action>): void {
  const items = mainItems(app, otherGames)
  const menu = new Menu(app.stage, "Ouroboros", [], items, (): void =>
    app.stage.show(new TitleScene(app)),
  )
  const label =
    app.lastChoice ||
    (items[0].label === CONTINUE ? CONTINUE : MODE_NAMES[app.profile.options.lastMode])
  while (items[menu.cursor].label !== label) menu.cursor++
  app.stage.show(menu)
}

function mainItems(app: SnakeApp, otherGames: Record<string, Action>): MenuItem[] {
  const stage = app.stage
  const items: MenuItem[] = []
  const add = (label: string, open: Action): void => {
    const choose = (): void => {
      app.lastChoice = label === CONTINUE || MODE_NAMES.indexOf(label) >= 0 ? "" : label
      open()
    }
    items.push({ label: label, choose: choose })
  }
  if (app.profile.savedGame.data.length) add(CONTINUE, (): void => continueGame(app))
  MODE_NAMES.forEach((name: string, mode: Mode): void =>
    add(name, (): void =>
      mode === Mode.Maze ? stage.show(new LevelList(app)) : startGame(app, mode, 0),
    ),
  )
  for (const name of Object.keys(otherGames)) add(name, otherGames[name])
  add("Autopilot", (): void => showAutopilotModes(app))
  add("Scores", (): void => stage.show(new ScoresScene(app, app.profile.options.lastMode)))
  add("Options", (): void => showOptions(app))
  add("Help", (): void => stage.show(new HelpScene(app)))
  return items
}

class LevelList extends Menu {
  constructor(private readonly app: SnakeApp) {
    super(app.stage, "Maze", [], [], app.showMenu)
    while (this.cursor < app.mazes.count - 1 && app.profile.progress.medal(app.mazes, this.cursor))
      this.cursor++
  }

  override itemCount(): number {
    return this.app.mazes.count
  }

  override itemAt(level: number): MenuItem {
    const app = this.app
    const mazes = app.mazes
    return {
      label: `${level + 1}. ${mazes.name(level)}`,
      disabled:
        level > 0 && level < mazes.firstOwnLevel && !app.profile.progress.medal(mazes, level - 1),
      choose: (): void => startGame(app, Mode.Maze, level),
    }
  }
}

function showAutopilotModes(app: SnakeApp): void {
  const items = [Mode.Classic, Mode.Arcade].map((mode: Mode): MenuItem => ({
    label: MODE_NAMES[mode],
    choose: (): void =>
      app.stage.show(
        new AutopilotScene(app, chosenRules(app, mode, PilotKind.Autopilot), app.showMenu),
      ),
  }))
  app.stage.show(
    new Menu(
      app.stage,
      "Autopilot",
      ["It fills the board.", "Any press leaves."],
      items,
      app.showMenu,
    ),
  )
}
