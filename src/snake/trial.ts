// One maze, tried out: it says that it is a trial, and earns no score and no medal.
import type { Display } from "../../hal/display"
import type { Cartridge, Shell } from "../engine/cartridge"
import { MAZES } from "../generated/mazes"
import { Sprite } from "../generated/snake-assets"
import { MAZE_ENDING, MAZE_GROUND } from "../generated/snake-cards"
import { snakeCartridge } from "./cartridge"
import type { GameMode, ModeHost } from "./modes/game-mode"
import { MazeMode } from "./modes/maze"
import { mazeMode, Mode } from "./modes/table"
import { Status } from "./rules/game"
import type { MazeGame } from "./rules/maze"
import type { Setup } from "./rules/setup"
import { UNRANKED } from "./scoreboards/scoreboard"
import type { View } from "./views/view"

export class TrialMode extends MazeMode {
  /** The host's, since this program's own clock shows the same time at every start. */
  seed = 0
  /** DeviceScript has no `super.method()`. */
  private readonly usual: GameMode = mazeMode(MAZES)

  constructor() {
    super(Mode.Maze, "Maze", "", "", MAZES, MAZE_GROUND, Sprite.MazeTuft, MAZE_ENDING)
    this.scoreboard.enter = (): number => UNRANKED
  }

  override open(host: ModeHost): void {
    host.start(this, 0)
  }

  override overrule(setup: Setup): void {
    setup.seed ^= this.seed
  }

  override viewOf(game: MazeGame, display: Display): View {
    const view = this.usual.viewOf(game, display, 0)
    view.label = "TRIAL"
    return view
  }

  override verdict(game: MazeGame): string[] {
    if (game.status !== Status.Won) return ["Trial over", `Apples left: ${game.applesLeft}`]
    return ["Trial cleared!", `Moves ${game.moves}  Gold ${game.umpire.par}`]
  }

  override async reward(): Promise<void> {}

  override debrief(_game: MazeGame, _host: ModeHost, next: () => void): void {
    next()
  }
}

/** There is no main menu behind a trial: `leave` takes its place. */
export function trialCartridge(shell: Shell, mode: TrialMode, leave: () => void): Cartridge {
  const showOptions = (back: () => void): void => shell.showOptions(back)
  return snakeCartridge({ stage: shell.stage, showMenu: leave, showOptions: showOptions }, [mode])
}
