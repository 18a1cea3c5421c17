// Makes, saves and loads a game of any mode.
import { Archive } from "../../engine/archive"
import { checksum } from "../../engine/checksum"
import { ArcadeGame } from "./arcade"
import { Game } from "./game"
import { MazeGame } from "./maze"
import type { Mazes } from "./mazes"
import { OrchardGame } from "./orchard"
import { Mode, Rules } from "./rules"

/** Enough for a full Classic board. */
const MAX_SAVE_BYTES = 400
/** A replay's `start` and `hash` use this layout for good, whatever a saved game comes to hold. */
const REPLAY_STATE_VERSION = 1

export function newGame(rules: Rules, mazes: Mazes): Game {
  const game = emptyGame(rules, mazes)
  game.begin()
  return game
}

/** The whole state: a game loaded from this goes on exactly as the original would. */
export function saveGame(game: Game, version: number = REPLAY_STATE_VERSION): Buffer {
  const archive = new Archive(Buffer.alloc(MAX_SAVE_BYTES), false, version)
  game.rules.describe(archive)
  game.describe(archive)
  return archive.written()
}

/** Tells whether two games are in the same state. Replay files store it. */
export function hashOf(game: Game): number {
  const state = saveGame(game)
  return checksum(state, 0, state.length)
}

/** Returns undefined unless `data` is a possible game. */
export function loadGame(data: Buffer, mazes: Mazes): Game | undefined {
  const archive = new Archive(data, true, REPLAY_STATE_VERSION)
  const game = readGame(archive, mazes)
  return archive.wasValid() ? game : undefined
}

/** The archive then knows whether the game is valid. */
export function readGame(archive: Archive, mazes: Mazes): Game {
  const rules = new Rules(Mode.Classic, 0)
  rules.describe(archive)
  const game = emptyGame(rules, mazes)
  game.describe(archive)
  return game
}

function emptyGame(rules: Rules, mazes: Mazes): Game {
  if (rules.mode === Mode.Arcade) return new ArcadeGame(rules)
  if (rules.mode === Mode.Orchard) return new OrchardGame(rules)
  if (rules.mode === Mode.Maze) return new MazeGame(rules, mazes)
  return new Game(rules)
}
