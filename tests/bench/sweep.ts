// Plays on while the flash and the SPI block change speed, and counts the frames in which the
// firmware slept through the end of a transfer.
import { Mode } from "../../src/snake/modes/table"
import { cyclePlayer, gameOnCycle } from "../support/cycle"
import { planPresses } from "../support/planned-presses"
import { figure, most } from "./figures"
import { boardPlaying, startedGame } from "./saved-games"
import { NONE, STALLED_PERCENT } from "./targets"

const MAX_MISS_CYCLES = 100
const CLOCKS_PER_BYTE = [8, 9, 10]
/** An end that meets the firmware's own tick can still be overlooked, but only until the next. */
const TICK_MS = 1.1
const TAP_MS = 20
const FRAMES_PER_TIMING = 8

async function sweepGame(id, name, game, missStep) {
  const timings = CLOCKS_PER_BYTE.flatMap((clocksPerByte) =>
    Array.from({ length: MAX_MISS_CYCLES / missStep + 1 }, (_, step) => ({
      missCycles: step * missStep,
      clocksPerByte,
    })),
  )
  const plan = planPresses(game, cyclePlayer, timings.length * FRAMES_PER_TIMING)
  const board = await boardPlaying(id, game)
  const retime = (tick) => board.setTiming(timings[Math.floor(tick / FRAMES_PER_TIMING)] ?? {})
  const frames = board.follow(plan, retime, TAP_MS)
  const stallsByTiming = timings.map(
    (_, index) =>
      frames
        .slice(index * FRAMES_PER_TIMING, (index + 1) * FRAMES_PER_TIMING)
        .filter(({ stalledMs }) => stalledMs > TICK_MS).length,
  )
  const stalledPercent = (100 * frames.filter(({ stalledMs }) => stalledMs).length) / frames.length
  const unplayed = timings.length * FRAMES_PER_TIMING - frames.filter((f) => !f.isRepaint).length
  return [
    figure(
      `${name}: frames that stalled, of ${frames.length}`,
      stalledPercent,
      "%",
      STALLED_PERCENT,
    ),
    figure(
      `${name}: most that stalled past a tick, at any of ${timings.length} timings`,
      most(stallsByTiming),
      "",
      {
        atMost: 1,
      },
    ),
    figure(`${name}: frames not played as planned`, unplayed, "", NONE),
  ]
}

export async function sweep(id) {
  const arcade = startedGame(Mode.Arcade)
  arcade.snake.turns = cyclePlayer(arcade).choose()
  return [
    ...(await sweepGame(id, "Classic", gameOnCycle(4), 1)),
    ...(await sweepGame(id, "Arcade", arcade, 2)),
  ]
}
