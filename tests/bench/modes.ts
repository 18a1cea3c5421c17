import { Mode } from "../../src/snake/modes/table"
import { figure, framesPerSecond, meanMs, slowestScreenMs, worstMs } from "./figures"
import { assistedPlayer, boardPlaying, grownGame, playThrough, startedGame } from "./saved-games"
import {
  CHANGE_OF_MENU_MS,
  CHANGE_OF_SCREEN_MS,
  GLIDING_FRAME_MS,
  WORST_CASTLE_STEP_MS,
  WORST_GLIDING_FRAME_MS,
} from "./targets"
import { writeLargestCastle } from "../support/castles"
import { gameOnCycle } from "../support/cycle"
import { ProbedBoard } from "../support/emulator"
import { MODE_NAMES } from "../support/games"

/** Each at top speed, steered through the buttons by the assist's choices. */
export async function glidingModes(id) {
  const figures = []
  for (const mode of [Mode.Arcade, Mode.Orchard, Mode.Maze]) {
    const game = startedGame(mode, { variant: mode === Mode.Maze ? 11 : 0 })
    const { frames } = await playThrough(id, game, assistedPlayer, 1200)
    const name = MODE_NAMES[mode]
    figures.push(
      figure(`${name}: mean of ${frames.length} frames`, meanMs(frames), "ms", GLIDING_FRAME_MS),
      figure(`${name}: worst frame`, worstMs(frames), "ms", WORST_GLIDING_FRAME_MS),
      figure(`${name}: pace`, framesPerSecond(frames) / game.ticksPerMove, "moves/s"),
    )
  }
  return figures
}

/** Continues `game`, pauses, resumes, crashes, and watches it again. */
export async function boardThroughScreens(id, game, own = {}) {
  const board = await boardPlaying(id, game, own)
  board.tap("b").choose("Resume").waitFor("Play again", 30_000).runFor(1000)
  board.choose("Watch").runFor(1000)
  return board
}

export const CROWDED_GAMES = {
  "a nearly full Classic board": () => gameOnCycle(1130, 560),
  "a nearly full Arcade board": () => grownGame(Mode.Arcade, 245),
  "the last maze": () => Object.assign(startedGame(Mode.Maze, { variant: 15 }), { lives: 1 }),
}

export async function screens(id) {
  const menus = ProbedBoard.boot(id).tap("a")
  for (const label of ["Maze", "Autopilot", "Scores", "Options", "Help"])
    menus.choose(label).tap("b")
  const figures = [figure("slowest menu", slowestScreenMs(menus), "ms", CHANGE_OF_MENU_MS)]
  for (const [name, makeGame] of Object.entries(CROWDED_GAMES)) {
    const slowestMs = slowestScreenMs(await boardThroughScreens(id, makeGame()))
    figures.push(figure(`slowest screen with ${name}`, slowestMs, "ms", CHANGE_OF_SCREEN_MS))
  }
  return figures
}

export function castle(id) {
  const board = ProbedBoard.boot(id, { own: { castle: writeLargestCastle() } })
  board.tap("a").choose("Castle").tap("a", "a")
  const first = board.frames.length
  board.press("right", board.nowMs(), 9000)
  board.runFor(9200)
  const steps = board.frames.slice(first).filter(({ isRepaint }) => !isRepaint)
  board.tap("a").choose("Map").tap("b")
  return [
    figure(
      `slowest of ${steps.length} steps within the view`,
      worstMs(steps),
      "ms",
      WORST_CASTLE_STEP_MS,
    ),
    figure("slowest scroll, page or map", slowestScreenMs(board), "ms", CHANGE_OF_SCREEN_MS),
  ]
}
