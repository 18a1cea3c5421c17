import { cyclePlayer, gameOnCycle } from "../support/cycle"
import { planPresses, ProbedBoard } from "../support/emulator"
import { settingsWith } from "../support/stored"
import { awakePercent, figure, framesPerSecond, meanMs, most, peakHeapKb, worstMs } from "./figures"

async function play(id, length, ticks, score = 0) {
  const game = gameOnCycle(length, score)
  const board = ProbedBoard.boot(id, { settings: await settingsWith({ game }) }).continueGame()
  let frames
  const awake = awakePercent(
    board,
    () => (frames = board.follow(planPresses(game, cyclePlayer, ticks))),
  )
  const firstApple = frames.findIndex(({ ate }) => ate)
  return { board, frames, awake, moves: firstApple < 0 ? frames : frames.slice(0, firstApple) }
}

export async function classic(id) {
  const short = await play(id, 4, 1501)
  const long = await play(id, 1000, 140)
  // From 1,080 cells to a full board, with the score gaining a digit on the way.
  const crowded = await play(id, 1080, 1500, 85)
  const runs = [short, long, crowded]
  const still = short.board.tap("b")
  return [
    figure("mean frame with a move, length 4", meanMs(short.moves), "ms", { atMost: 4 }),
    figure("mean frame with a move, length 1,000", meanMs(long.moves), "ms", {
      atMost: 1.1 * meanMs(short.moves),
    }),
    figure(
      "worst frame, with apples on a nearly full board",
      worstMs(runs.flatMap(({ frames }) => frames)),
      "ms",
      { atMost: 10 },
    ),
    figure("pace over a minute", framesPerSecond(short.frames), "moves/s", {
      atLeast: 24.875,
      atMost: 25.125,
    }),
    figure(
      "power-on to first picture, with a large saved game",
      most(runs.map(({ board }) => board.firstPictureMs)),
      "ms",
      { atMost: 2000 },
    ),
    figure("peak live heap", most(runs.map(({ board }) => peakHeapKb(board))), "KB", {
      atMost: 40,
    }),
    figure("awake in play", short.awake, "%"),
    figure(
      "awake on a still screen",
      awakePercent(still, () => still.runFor(3000)),
      "%",
    ),
    ...taps(id),
  ]
}

/** In the options, each Down that lands moves the cursor once, and so draws one frame. */
function taps(id) {
  const board = ProbedBoard.boot(id).tap("a", "up", "up", "a")
  let wrong = 0
  for (let tap = 0; tap < 100; tap++) {
    const seen = board.frames.length
    board.press("down", board.nowMs() + tap * 0.13, 20, 5)
    board.runFor(160)
    const bytes = board.frames.slice(seen).map((frame) => frame.bytes)
    const twoRows = 2 * 2 * 80 * 9 * (id === "sprig" ? 4 : 9)
    if (bytes.length !== 1 || bytes[0] > 1.2 * twoRows) wrong++
  }
  return [figure("bouncing 20 ms taps lost or doubled, of 100", wrong, "", { atMost: 0 })]
}
