import type { Display } from "../../../hal/display"
import type { Action } from "../../engine/menu"
import { type SavedRecord, ValueRecord } from "../../engine/saved-record"
import type { Stage } from "../../engine/stage"
import { Cell } from "../rules/field"
import { type Game, Status } from "../rules/game"
import { Setup } from "../rules/setup"
import type { Progress } from "../saves/progress"
import { ScoreTable } from "../saves/score-table"
import type { Recorder, Session } from "../session"
import type { View } from "../views/view"

/** What a mode's own screens may use. */
export interface ModeHost {
  stage: Stage
  progress: Progress
  showMenu: Action
  start(mode: GameMode, level: number): void
}

/** One row of the table of modes: its rules, its view, its scores and its words. */
export abstract class GameMode<Played extends Game = Game> {
  readonly scores: ValueRecord<ScoreTable>
  /** Whether the autopilot can win it. */
  hasAutopilot = false
  /** Whether the assist must find its way round walls. */
  hasWalls = false
  /** Whether its games are told of time spent paused. */
  timesPauses = false
  /** The speed at which the demo shows it, if it does. */
  demoSpeed = 0
  /** What it remembers in place of scores. */
  record?: SavedRecord

  constructor(
    /** Its number in the table, which saves and replays hold. */
    readonly id: number,
    readonly name: string,
    /** One line, shown where it is chosen. */
    readonly help: string,
  ) {
    this.scores = new ValueRecord("top" + name, name + " scores", 1, newScoreTable)
  }

  /** A game that has yet to begin or be loaded. */
  abstract emptyGame(setup: Setup): Played

  abstract viewOf(game: Played, display: Display, bestScore: number): View

  /** A mode with several pilots takes `pilotLevel` to choose one. */
  abstract sessionOf(game: Played, recorder: Recorder | undefined, pilotLevel?: number): Session

  newSetup(seed: number): Setup {
    const setup = new Setup()
    setup.mode = this.id
    setup.seed = seed
    this.adjust(setup)
    return setup
  }

  bestScore(): number {
    return this.scores.read().best()
  }

  /** Changes what differs from the usual setup. */
  protected adjust(_setup: Setup): void {}

  /** Undoes any of the player's options that it does not take. */
  overrule?(setup: Setup): void

  /** What the Scores screen says of a mode that ranks no points. */
  tally?(): string[]

  /** Answers its entry in the main menu. */
  open(host: ModeHost): void {
    host.start(this, 0)
  }

  /** Shown while the game waits for its first direction. */
  prompt(_game: Played): string {
    return "Steer to start"
  }

  /** Why it has stopped. */
  outcome(game: Played): string {
    if (game.status === Status.Won) return "Board filled!"
    return game.field.contentOf(game.snake.target()) === Cell.Body ? "Bit yourself" : "Hit the wall"
  }

  /** The cell to blink once it has stopped, or 0. */
  crashCell(game: Played): number {
    return game.status === Status.Over || game.status === Status.Setback ? game.snake.target() : 0
  }

  /** Which game a save holds, in one line. */
  summary(game: Played): string {
    return `${this.name}: ${game.score} pts`
  }

  /** Shows anything that it has to say about a game that has stopped, then goes on. */
  debrief(_game: Played, _host: ModeHost, next: Action): void {
    next()
  }

  /** Stores what a game that has just stopped has earned, besides its score. */
  async reward(_game: Played, _host: ModeHost): Promise<void> {}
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

function newScoreTable(): ScoreTable {
  return new ScoreTable()
}
