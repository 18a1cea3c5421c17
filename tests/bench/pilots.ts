import { MODES } from "../../sim/headless/modes"
import { Assist } from "../../src/snake/pilots/assist"
import { Autopilot } from "../../src/snake/pilots/autopilot"
import { Status } from "../../src/snake/rules/game"
import { newGame } from "../../src/snake/game-state"
import { Mode } from "../../src/snake/modes/table"
import { PilotKind } from "../../src/snake/rules/settings"
import { cyclePlayer } from "../support/cycle"
import { planPresses, ProbedBoard, REPAINT_BYTES } from "../support/emulator"
import { settingsWith } from "../support/stored"
import { figure, lateFrames, mean, meanMs, peakHeapKb, worstMs } from "./figures"
import { startedGame } from "./modes"
import { MODE_NAMES } from "../support/games"

const MAX_MOVES = 1_000_000
const SQUARE = { width: 30, height: 30, startLength: 1, growth: 1 }

function playSeeds(count, changes, makePlayer) {
  return Array.from({ length: count }, (_, seed) => {
    const game = newGame(Object.assign(new Rules(Mode.Classic, seed + 1), changes), MODES)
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
  const assisted = playSeeds(200, {}, (game) => new Assist(game))
  return [
    ...figures,
    figure("assist, Classic: mean score of 200 games", meanOf(assisted, "score"), "", {
      atLeast: 50,
    }),
  ]
}

export async function pilotsOnBoard() {
  const figures = []
  for (const mode of [Mode.Classic, Mode.Arcade]) {
    const game = startedGame(mode)
    game.snake.turns = cyclePlayer(game).choose()
    const ticks = 20_000 / game.tickMs
    const byHand = ProbedBoard.boot("picopad", {
      settings: await settingsWith({ game }),
    }).continueGame()
    const handMs = meanMs(byHand.follow(planPresses(game, cyclePlayer, ticks)))
    const board = ProbedBoard.boot("picopad", {
      settings: await settingsWith({ options: { speed: 9 } }),
    })
    board.tap("a", "up", "up", "up", "up", "a", ...(mode === Mode.Arcade ? ["down"] : []), "a")
    const frames = board.runFrames(ticks)
    figures.push(
      figure(
        `autopilot, ${MODE_NAMES[mode]}: added to the mean frame of a fixed cycle`,
        meanMs(frames) - handMs,
        "ms",
        { atMost: 2 },
      ),
      figure(`autopilot, ${MODE_NAMES[mode]}: worst frame`, worstMs(frames), "ms"),
      figure(
        `autopilot, ${MODE_NAMES[mode]}: late frames of ${ticks}`,
        lateFrames(frames, game.tickMs),
        "",
        mode === Mode.Classic ? { atMost: 0 } : {},
      ),
      figure(
        `autopilot, ${MODE_NAMES[mode]}: late moves`,
        lateFrames(
          frames.filter((_, index) => index % game.ticksPerMove === 0),
          40,
        ),
        "",
        { atMost: 0 },
      ),
    )
  }
  const game = startedGame(Mode.Classic, { pilot: PilotKind.Assist })
  const board = ProbedBoard.boot("picopad", {
    settings: await settingsWith({ game }),
  }).continueGame()
  const frames = []
  for (
    let [frame] = board.runFrames(1);
    frame.bytes < REPAINT_BYTES && frames.length < 2500;
    [frame] = board.runFrames(1)
  )
    frames.push(frame)
  return [
    ...figures,
    figure("assist, Classic: mean frame", meanMs(frames), "ms"),
    figure("assist, Classic: worst frame", worstMs(frames), "ms"),
    figure(
      `assist, Classic: late frames of ${frames.length}`,
      lateFrames(frames, game.tickMs),
      "",
      { atMost: 0 },
    ),
    figure("assist, Classic: peak live heap", peakHeapKb(board), "KB", { atMost: 48 }),
  ]
}
