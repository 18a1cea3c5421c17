import type { Display } from "../../../hal/display"
import type { Action } from "../../engine/menu"
import type { Stage } from "../../engine/stage"
import type { Game } from "../rules/game"
import type { PackedMazes } from "../rules/packed-mazes"
import { CLASSIC_HEIGHT, CLASSIC_WIDTH, Setup } from "../rules/setup"
import type { Progress } from "../saves/progress"
import type { Scoreboard } from "../scoreboards/scoreboard"
import type { Recorder, Session } from "../session"
import type { View } from "../views/view"

/** What a mode's own screens may use. */
export interface ModeHost {
  stage: Stage
  progress: Progress
  showMenu: Action
  /** Counts a campaign's medals. A bare build has no room for it. */
  tallyOf?: (mazes: PackedMazes, progress: Progress) => string
  start(mode: GameMode, variant: number): void
}

/** One row of the table of modes: its rules, its view, its scoreboard and its words. */
export abstract class GameMode<Played extends Game = Game> {
  /** Whether the autopilot can win it. */
  hasAutopilot?: boolean
  /** The cells that an apple adds, if not one. */
  growth?: number
  /** Whether its field may be other than the tiled one. It is then Classic's, unless changed. */
  hasAnySize?: boolean
  /** Whether its games are told of time spent paused. */
  timesPauses?: boolean
  /** The speed at which the demo shows it, if it does. */
  demoSpeed?: number

  constructor(
    /** Its number in the table, which saves and replays hold. */
    readonly id: number,
    readonly name: string,
    /** A glyph for the main menu. */
    readonly icon: string,
    /** One line, shown where it is chosen. */
    readonly help: string,
    readonly scoreboard: Scoreboard,
  ) {}

  /** A game that has yet to begin or be loaded. */
  abstract emptyGame(setup: Setup): Played

  abstract viewOf(game: Played, display: Display, bestScore: number): View

  /** A mode with several pilots takes `pilotLevel` to choose one. */
  abstract sessionOf(game: Played, recorder: Recorder | undefined, pilotLevel?: number): Session

  newSetup(seed: number): Setup {
    const setup = new Setup()
    setup.mode = this.id
    setup.seed = seed
    setup.growth = this.growth || 1
    if (this.hasAnySize) {
      setup.width = CLASSIC_WIDTH
      setup.height = CLASSIC_HEIGHT
    }
    return setup
  }

  /** Undoes any of the player's options that it does not take. */
  overrule?(setup: Setup): void

  /** Answers its entry in the main menu. */
  open(host: ModeHost): void {
    host.start(this, 0)
  }

  /** Shown while the game waits for its first direction. */
  prompt(_game: Played): string {
    return "Steer to start"
  }

  /**
   * A screen reader has no status line to tell it the rest.
   * @devsWhenUsed
   */
  spokenPrompt(game: Played): string {
    return this.prompt(game)
  }

  /**
   * What the status line shows, for a screen reader.
   * @devsWhenUsed
   */
  standing(game: Played): string {
    return `Score ${game.score}`
  }

  /** Why it has stopped. */
  abstract outcome(game: Played): string

  /** The heading and the first line of the results. `place` is what its scoreboard gave it. */
  abstract verdict(game: Played, place: number): string[]

  /** Which game a save holds, in one line. */
  abstract summary(game: Played): string

  /** The variant that "Play again" starts. */
  variantAfter(game: Played): number {
    return game.setup.variant
  }

  /** Shows any reward for a game that has stopped, then goes on. `place` is what its scoreboard gave it. */
  abstract debrief(game: Played, host: ModeHost, next: Action, place: number): void

  /** Stores what a game that has just stopped has earned, besides its score. Doing so twice must be harmless. */
  reward?(game: Played, host: ModeHost): Promise<void>
}

/** An image need not hold every mode. */
export function findMode(modes: GameMode[], id: number): GameMode | undefined {
  for (const mode of modes) if (mode.id === id) return mode
  return undefined
}

/** Call only for a game that exists, and so has its mode. */
export function modeOf(modes: GameMode[], setup: Setup): GameMode {
  return findMode(modes, setup.mode) as GameMode
}
