import { type Action, cycle, Menu, type MenuItem } from "../../engine/menu"
import type { Scene } from "../../engine/scene"
import { newGame } from "../game-state"
import { type GameMode, modeOf } from "../modes/game-mode"
import { type Game, Status } from "../rules/game"
import { PilotKind, type Setup } from "../rules/setup"
import type { Session } from "../session"
import { chosenSetup, type SnakeApp } from "../snake-app"
import { SpectatorScene } from "./spectate"

export function showAutopilotModes(app: SnakeApp): void {
  const items: MenuItem[] = []
  app.modes.forEach((mode: GameMode): void => {
    const choose = (): void =>
      app.stage.show(
        autopilotScene(app, chosenSetup(app, mode, PilotKind.Autopilot, 0), app.showMenu),
      )
    if (mode.hasAutopilot) items.push({ label: mode.name, choose: choose })
  })
  const lines = ["It fills the board.", "Any press leaves."]
  app.stage.show(new Menu(app.stage, "Autopilot", lines, items, app.showMenu))
}

/** The modes that have a demo take turns. */
export function demoScene(app: SnakeApp, leave: Action): Scene {
  app.demoed = cycle(app.demoed, 1, 0, app.modes.length - 1)
  const mode = app.modes[app.demoed]
  if (!mode.demoSpeed) return demoScene(app, leave)
  const setup = chosenSetup(app, mode, PilotKind.Autopilot, 0)
  setup.speed = mode.demoSpeed
  const demo = autopilotScene(app, setup, leave)
  // A console left on a shelf should not beep.
  demo.audible = false
  demo.view.label = "DEMO"
  return demo
}

function autopilotScene(app: SnakeApp, setup: Setup, leave: Action): AutopilotScene {
  return new AutopilotScene(app, modeOf(app.modes, setup), newGame(setup, app.modes), leave)
}

class AutopilotScene extends SpectatorScene {
  private readonly session: Session

  constructor(app: SnakeApp, mode: GameMode, game: Game, leave: Action) {
    super(app.stage, mode, game, "AUTO", leave)
    this.session = mode.sessionOf(game, undefined)
    this.background = this.session.background
    this.session.consultPilot()
  }

  override tick(): void {
    if (this.game.status === Status.Playing) this.showTick(this.session.tick())
    else this.leave()
  }
}
