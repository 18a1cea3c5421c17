// Games to start a board from. A board that continues one plays exactly as Node does.
import { MODES } from "../../sim/headless/modes"
import { Direction } from "../../src/snake/rules/field"
import { PilotKind } from "../../src/snake/rules/setup"
import { ProbedBoard } from "../support/emulator"
import { gameOf, sessionOf } from "../support/games"
import { planPresses } from "../support/planned-presses"
import { settingsWith } from "../support/stored"

export function startedGame(mode, changes = {}) {
  const game = gameOf(mode, { speed: 9, ...changes })
  game.input(game.snake.heading || Direction.Right)
  return game
}

/** A game that the autopilot has played up to this length, and then handed to `pilot`. */
export function grownGame(mode, length, pilot = PilotKind.None) {
  const game = gameOf(mode, { speed: 9, pilot: PilotKind.Autopilot })
  const session = sessionOf(game)
  session.consultPilot()
  while (game.snake.length < length) session.tick()
  game.setup.pilot = pilot
  return game
}

/** Chooses as the assist would, for a test to press the buttons. */
export function assistedPlayer(game) {
  game.setup.pilot = PilotKind.Assist
  const pilot = MODES[game.setup.mode].pilotOf(game)
  game.setup.pilot = PilotKind.None
  return pilot
}

export async function boardPlaying(id, game, own = {}) {
  return ProbedBoard.boot(id, { own, settings: await settingsWith({ game }) }).continueGame()
}

/** Plays `game` through a board's buttons. */
export async function playThrough(id, game, makePlayer, ticks, own = {}) {
  const board = await boardPlaying(id, game, own)
  const [awakeMs, startMs] = [board.awakeMs, board.nowMs()]
  const frames = board.follow(planPresses(game, makePlayer, ticks))
  if (frames.some(({ isRepaint }) => isRepaint)) throw new Error("the game left its plan")
  return { board, frames, awake: (100 * (board.awakeMs - awakeMs)) / (board.nowMs() - startMs) }
}
