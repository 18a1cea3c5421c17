import { cyclePlayer, gameOnCycle } from "../support/cycle"
import { ProbedBoard } from "../support/emulator"
import { awakePercent, figure, framesPerSecond, meanMs, most, worstMs } from "./figures"
import { playThrough } from "./saved-games"
import { tapFigures } from "./taps"
import { CLASSIC_FRAME_MS, STILL_AWAKE_PERCENT, WORST_CLASSIC_FRAME_MS } from "./targets"

export const withoutMeals = ({ frames }) => frames.filter(({ ate }) => !ate)

export async function classic(id) {
  const short = await playThrough(id, gameOnCycle(4), cyclePlayer, 1501)
  const long = await playThrough(id, gameOnCycle(1000), cyclePlayer, 140)
  // From 1,080 cells to a full board, with the score gaining a digit on the way.
  const crowded = await playThrough(id, gameOnCycle(1080, 85), cyclePlayer, 1000)
  const runs = [short, long, crowded]
  const moveMs = meanMs(withoutMeals(short))
  const [worstOfAll, bootMs] = [
    worstMs(runs.flatMap(({ frames }) => frames)),
    most(runs.map(({ board }) => board.firstPictureMs)),
  ]
  const menu = ProbedBoard.boot(id).tap("a").choose("Options")
  return [
    figure("mean frame with a move, length 4", moveMs, "ms", CLASSIC_FRAME_MS),
    figure("the same at length 1,000", meanMs(withoutMeals(long)), "ms", { atMost: 1.1 * moveMs }),
    figure(
      "worst frame, with apples on a nearly full board",
      worstOfAll,
      "ms",
      WORST_CLASSIC_FRAME_MS,
    ),
    figure("bytes a move", short.frames[100].bytes, ""),
    figure("pace over a minute", framesPerSecond(short.frames), "moves/s", {
      atLeast: 24.875,
      atMost: 25.125,
    }),
    figure("power-on to first picture", bootMs, "ms", { atMost: 2000 }),
    figure("awake in play", short.awake, "%"),
    figure("awake on a still screen", awakePercent(menu, 3000), "%", STILL_AWAKE_PERCENT),
    ...(await tapFigures(id)),
  ]
}
