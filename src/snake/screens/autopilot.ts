import { type Action, cycle, type MenuItem, openMenu, menuItem } from "../../engine/menu"
import type { Scene } from "../../engine/scene"
import { newGame } from "../game-state"
import type { GameMode } from "../modes/game-mode"
import { Status } from "../rules/game"
import { PilotKind, type Setup } from "../rules/setup"
import type { Session } from "../session"
import { chosenSetup, type SnakeApp } from "../snake-app"
import { SpectatorScene } from "./spectate"

export function showAutopilotModes(app: SnakeApp): void {
  const items: MenuItem[] = []
  app.modes.forEach((mode: GameMode): void => {
    const choose = (): void =>
      app.stage.show(
        new AutopilotScene(app, mode, chosenSetup(app, mode, PilotKind.Autopilot, 0), app.showMenu),
      )
    if (mode.hasAutopilot) items.push(menuItem(mode.name, choose))
  })
  const lines = ["It fills the board.", "Any press leaves."]
  openMenu(app.stage, "Autopilot", lines, items, app.showMenu)
}

/** The modes that have a demo take turns. */
export function demoScene(app: SnakeApp, leave: Action): Scene {
  app.demoed = cycle(app.demoed, 1, 0, app.modes.length - 1)
  const mode = app.modes[app.demoed]
  if (!mode.demoSpeed) return demoScene(app, leave)
  const setup = chosenSetup(app, mode, PilotKind.Autopilot, 0)
  setup.speed = mode.demoSpeed
  const demo = new AutopilotScene(app, mode, setup, leave)
  demo.isDemo = true
  demo.view.label = "DEMO"
  return demo
}

class AutopilotScene extends SpectatorScene {
  private readonly session: Session

  constructor(app: SnakeApp, mode: GameMode, setup: Setup, leave: Action) {
    super(app.stage, mode, newGame(setup, app.modes), "AUTO", leave)
    this.session = mode.sessionOf(this.game, undefined)
    this.background = this.session.background
    this.session.consultPilot()
  }

  override tick(): void {
    if (this.game.status === Status.Playing) this.showTick(this.session.tick())
    else this.leave()
  }
}
