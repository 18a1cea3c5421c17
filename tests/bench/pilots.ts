import { Autopilot } from "../../src/snake/pilots/autopilot"
import { Mode } from "../../src/snake/modes/table"
import { Status } from "../../src/snake/rules/game"
import { PilotKind } from "../../src/snake/rules/setup"
import { cyclePlayer } from "../support/cycle"
import { ProbedBoard } from "../support/emulator"
import { gameOf, MODE_NAMES } from "../support/games"
import { settingsWith } from "../support/stored"
import { figure, lateFrames, mean, meanMs, worstMs } from "./figures"
import { assistedPlayer, boardPlaying, playThrough, startedGame } from "./saved-games"
import { NONE } from "./targets"

const MAX_MOVES = 1_000_000
const SQUARE = { width: 30, height: 30, startLength: 1, growth: 1 }

function playSeeds(count, changes, makePlayer) {
  return Array.from({ length: count }, (_, seed) => {
    const game = gameOf(Mode.Classic, { seed: seed + 1, ...changes })
    const player = makePlayer(game)
    while (game.status <= Status.Playing && game.moves < MAX_MOVES) {
      game.input(player.choose())
      game.tick()
    }
    return { won: game.status === Status.Won, moves: game.moves, score: game.score }
  })
}

const meanOf = (games, key) => mean(games.map((game) => game[key]))

/** These need no firmware. */
export function pilotsOnNode() {
  const figures = Object.entries({ Classic: {}, "30x30": SQUARE }).flatMap(([name, changes]) => {
    const games = playSeeds(1000, changes, (game) => new Autopilot(game))
    return [
      figure(`autopilot, ${name}: wins of 1,000`, games.filter(({ won }) => won).length, "", {
        atLeast: 1000,
      }),
      figure(
        `autopilot, ${name}: mean moves`,
        meanOf(games, "moves"),
        "",
        changes === SQUARE ? { atMost: 95_000 } : {},
      ),
      figure(
        `fixed cycle, ${name}: mean moves of 100 games`,
        meanOf(playSeeds(100, changes, cyclePlayer), "moves"),
        "",
      ),
    ]
  })
  const assisted = playSeeds(200, {}, assistedPlayer)
  return [
    ...figures,
    figure("assist, Classic: mean score of 200 games", meanOf(assisted, "score"), "", {
      atLeast: 50,
    }),
  ]
}

async function autopilotOnBoard(mode) {
  const game = startedGame(mode)
  game.snake.turns = cyclePlayer(game).choose()
  const ticks = 15_000 / game.tickMs
  const byHand = await playThrough("picopad", game, cyclePlayer, ticks / 3)
  const settings = await settingsWith({ options: { speed: 9 } })
  const board = ProbedBoard.boot("picopad", { settings }).tap("a")
  const frames = board.choose("Autopilot", MODE_NAMES[mode]).runFrames(ticks)
  const moves = frames.filter((_, index) => index % game.ticksPerMove === 0)
  const [name, addedMs] = [`autopilot, ${MODE_NAMES[mode]}`, meanMs(frames) - meanMs(byHand.frames)]
  return [
    figure(`${name}: added to the mean frame of a fixed cycle`, addedMs, "ms", { atMost: 2 }),
    figure(`${name}: worst frame`, worstMs(frames), "ms"),
    figure(`${name}: late frames of ${ticks}`, lateFrames(frames, game.tickMs), ""),
    figure(`${name}: late moves`, lateFrames(moves, 40), "", NONE),
  ]
}

async function assistOnBoard() {
  const game = startedGame(Mode.Classic, { pilot: PilotKind.Assist })
  const board = await boardPlaying("picopad", game)
  const frames = []
  for (
    let [frame] = board.runFrames(1);
    !frame.isRepaint && frames.length < 1500;
    [frame] = board.runFrames(1)
  )
    frames.push(frame)
  return [
    figure("assist, Classic: mean frame", meanMs(frames), "ms"),
    figure("assist, Classic: worst frame", worstMs(frames), "ms"),
    figure(
      `assist, Classic: late frames of ${frames.length}`,
      lateFrames(frames, game.tickMs),
      "",
      NONE,
    ),
  ]
}

export async function pilotsOnBoard() {
  return [
    ...(await autopilotOnBoard(Mode.Classic)),
    ...(await autopilotOnBoard(Mode.Arcade)),
    ...(await assistOnBoard()),
  ]
}
