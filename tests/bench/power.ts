import { OFF_AFTER_MS } from "../../src/console/power"
import { cyclePlayer, gameOnCycle } from "../support/cycle"
import { ProbedBoard } from "../support/emulator"
import { awakePercent, figure, framesPerSecond, meanMs, most, worstMs } from "./figures"
import { playThrough } from "./saved-games"
import { tapFigures } from "./taps"
import { STILL_AWAKE_PERCENT } from "./targets"

const SAMPLE_MS = 5000

/** A console left on its main menu. */
export function leftAlone(id) {
  const board = ProbedBoard.boot(id).tap("a")
  board.runFor(OFF_AFTER_MS + 3000)
  if (!board.panel.chip.isAsleep()) throw new Error("the panel is not asleep")
  const awake = awakePercent(board, SAMPLE_MS)
  const pressedAtMs = board.nowMs()
  board.press("a", pressedAtMs, 60)
  while (!board.panel.isLit() && board.nowMs() < pressedAtMs + SAMPLE_MS) board.runFor(2)
  return [
    figure("awake with the screen off", awake, "%", STILL_AWAKE_PERCENT),
    figure("from the waking press to the picture", board.nowMs() - pressedAtMs, "ms", {
      atMost: 250,
    }),
  ]
}

/** Classic at top speed, over I2C. */
export async function oled() {
  const { frames } = await playThrough("pico-retrogaming", gameOnCycle(4), cyclePlayer, 1501)
  const moves = frames.filter(({ ate }) => !ate)
  return [
    figure("mean frame with a move", meanMs(moves), "ms"),
    figure("worst frame", worstMs(frames), "ms", { atMost: 40 }),
    figure("most bytes for a move", most(moves.map(({ bytes }) => bytes)), "B", { atMost: 100 }),
    figure("pace over a minute", framesPerSecond(frames), "moves/s", { atLeast: 24.875 }),
    ...(await tapFigures("pico-retrogaming")),
  ]
}
