// A game of any mode as bytes, and back.
import { Archive } from "../engine/archive"
import { checksum } from "../engine/checksum"
import { findMode, type GameMode, modeOf } from "./modes/game-mode"
import type { Game } from "./rules/game"
import { Setup, TILED_HEIGHT, TILED_WIDTH } from "./rules/setup"

/** Enough for a full Classic board. */
const MAX_STATE_BYTES = 400
/** A replay's `start` and `hash` use this layout for good, whatever a saved game comes to hold. */
const REPLAY_STATE_VERSION = 1

export function newGame(setup: Setup, modes: GameMode[]): Game {
  const game = modeOf(modes, setup).emptyGame(setup)
  game.begin()
  return game
}

/** The whole state: a game loaded from this goes on exactly as the original would. A slot's `serial` comes first. */
export function saveGame(
  game: Game,
  version: number = REPLAY_STATE_VERSION,
  serial?: number,
): Buffer {
  const archive = new Archive(Buffer.alloc(MAX_STATE_BYTES), false, version)
  if (serial) archive.count(serial)
  game.setup.describe(archive)
  game.describe(archive)
  return archive.written()
}

/** Tells whether two games are in the same state. Replay files store it. */
export function hashOf(game: Game): number {
  const state = saveGame(game)
  return checksum(state, 0, state.length)
}

/** Returns undefined unless `data` is a possible game. */
export function loadGame(data: Buffer, modes: GameMode[]): Game | undefined {
  const archive = new Archive(data, true, REPLAY_STATE_VERSION)
  const game = readGame(archive, modes)
  return archive.wasValid() ? game : undefined
}

/** The archive then knows whether the game is valid. Returns undefined if its mode is not here. */
export function readGame(archive: Archive, modes: GameMode[]): Game | undefined {
  const setup = new Setup()
  setup.describe(archive)
  const mode = findMode(modes, setup.mode)
  if (!mode) return undefined
  archive.require(mode.hasAnySize || (setup.width === TILED_WIDTH && setup.height === TILED_HEIGHT))
  const game = mode.emptyGame(setup)
  game.describe(archive)
  return game
}
