import { MODES } from "../../sim/headless/modes"
import { Assist } from "../../src/snake/pilots/assist"
import { Direction } from "../../src/snake/rules/field"
import { newGame } from "../../src/snake/game-state"
import { Mode } from "../../src/snake/modes/table"
import { PilotKind } from "../../src/snake/rules/settings"
import { writeLargestCastle } from "../support/big-castle"
import { gameOnCycle } from "../support/cycle"
import { planPresses, ProbedBoard, REPAINT_BYTES } from "../support/emulator"
import { settingsWith } from "../support/stored"
import { figure, framesPerSecond, meanMs, most, peakHeapKb, worstMs } from "./figures"
import { MODE_NAMES, sessionOf } from "../support/games"

const HEAP_LIMIT = { atMost: 48 }
const SCREEN_LIMIT = { atMost: 150 }

export function startedGame(mode, changes = {}) {
  const game = newGame(Object.assign(MODES[mode].newSettings(1), { speed: 9 }, changes), MODES)
  game.input(game.snake.heading || Direction.Right)
  return game
}

const slowestScreenMs = (board) =>
  most(
    board.frames
      .slice(1)
      .filter(({ bytes, startMs }) => bytes > REPAINT_BYTES && startMs > board.firstPictureMs)
      .map(({ msToShow }) => msToShow),
  )

/** Each at top speed, steered through the buttons by the assist's choices. */
export async function glidingModes() {
  const figures = []
  for (const mode of [Mode.Arcade, Mode.Orchard, Mode.Maze]) {
    const game = startedGame(mode, { firstLevel: mode === Mode.Maze ? 11 : 0 })
    const board = ProbedBoard.boot("picopad", {
      settings: await settingsWith({ game }),
    }).continueGame()
    const frames = board.follow(
      planPresses(game, (copy) => new Assist(copy, mode === Mode.Maze), 1200),
    )
    const name = MODE_NAMES[mode]
    figures.push(
      figure(`${name}: mean of ${frames.length} frames`, meanMs(frames), "ms", { atMost: 6 }),
      figure(`${name}: worst frame`, worstMs(frames), "ms", { atMost: 15 }),
      figure(`${name}: pace`, framesPerSecond(frames) / game.ticksPerMove, "moves/s"),
      figure(`${name}: peak live heap`, peakHeapKb(board), "KB", HEAP_LIMIT),
    )
  }
  return figures
}

export async function screens() {
  const menus = ProbedBoard.boot("picopad").tap(
    "a",
    "up",
    "a",
    "b",
    "up",
    "a",
    "b",
    "up",
    "a",
    "right",
    "b",
    "up",
    "a",
    "b",
    "up",
    "up",
    "a",
    "a",
  )
  menus.tap("up").runFor(3000)
  const figures = [
    figure("slowest menu, or start of a level", slowestScreenMs(menus), "ms", SCREEN_LIMIT),
  ]
  const games = {
    "a nearly full Classic board": gameOnCycle(1130, 560),
    "a nearly full Arcade board": autopilotGameAt(Mode.Arcade, 245),
    "the last maze": startedGame(Mode.Maze, { firstLevel: 15 }),
  }
  for (const [name, game] of Object.entries(games)) {
    const board = ProbedBoard.boot("picopad", {
      settings: await settingsWith({ game }),
    }).continueGame()
    board.tap("b", "up", "a").runFor(500)
    board.tap("a").runFor(4000)
    board.tap("down", "down", "a").runFor(500)
    figures.push(
      figure(
        `slowest of continue, pause, save, crash and watch, with ${name}`,
        slowestScreenMs(board),
        "ms",
        SCREEN_LIMIT,
      ),
    )
    figures.push(figure(`peak live heap in those`, peakHeapKb(board), "KB", HEAP_LIMIT))
  }
  return figures
}

/** A game that the autopilot has played up to this length, and then handed to the player. */
function autopilotGameAt(mode, length) {
  const game = newGame(
    Object.assign(MODES[mode].newSettings(1), { speed: 9, pilot: PilotKind.Autopilot }),
    MODES,
  )
  const session = sessionOf(game)
  session.consultPilot()
  while (game.snake.length < length) session.tick()
  game.settings.pilot = PilotKind.None
  return game
}

export function castle() {
  const board = ProbedBoard.boot("picopad", { own: { castle: writeLargestCastle() } })
  board.tap("a", "down", "down", "down", "down", "a").runFor(400)
  board.tap("a", "a")
  const first = board.frames.length
  board.press("right", board.nowMs(), 9000)
  board.runFor(9200)
  const steps = board.frames.slice(first).filter(({ bytes }) => bytes < REPAINT_BYTES)
  board.tap("a", "a", "down", "b", "b", "b", "a", "up", "a").runFor(1500)
  board.tap("a").runFor(600)
  board.tap("left", "down", "down", "down", "down")
  return [
    figure(`slowest of ${steps.length} steps within the view`, worstMs(steps), "ms", { atMost: 6 }),
    figure("slowest scroll, page or map", slowestScreenMs(board), "ms", SCREEN_LIMIT),
    figure(
      "peak live heap, 100x100 with 100 doors and 100 clues",
      peakHeapKb(board),
      "KB",
      HEAP_LIMIT,
    ),
  ]
}
