// With no samples each of these is NaN, which no limit admits.
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length
export const most = (values) => (values.length > 0 ? values.reduce((a, b) => Math.max(a, b)) : NaN)
export const meanMs = (frames) => mean(frames.map(({ ms }) => ms))
export const worstMs = (frames) => most(frames.map(({ ms }) => ms))
export const least = (values) => -most(values.map((value) => -value))
export const peakHeapKb = (...boards) =>
  most(boards.flatMap(({ heap }) => heap.collections.map(({ liveBytes }) => liveBytes))) / 1024

/** From the press or tick to the last pixel, leaving out the frames of power-on. */
export function slowestScreenMs(...boards) {
  const changesOf = (board) =>
    board.frames.filter(({ isRepaint, startMs }) => isRepaint && startMs > board.firstPictureMs)
  return most(boards.flatMap(changesOf).map(({ msToShow }) => msToShow))
}

export function framesPerSecond(frames) {
  return (1000 * (frames.length - 1)) / (frames.at(-1).startMs - frames[0].startMs)
}

/** A frame is late if it lasted over a tick, or began half a tick after it fell due. */
export function lateFrames(frames, tickMs) {
  if (frames.length === 0) return NaN
  const dueMs = (index) => frames[0].startMs + index * tickMs
  return frames.filter(
    ({ ms, startMs }, index) => ms > tickMs || startMs > dueMs(index) + tickMs / 2,
  ).length
}

/** `limits` may hold `atMost` and `atLeast`. */
export function figure(name, value, unit, limits = {}) {
  const { atMost = Infinity, atLeast = -Infinity } = limits
  return {
    name,
    value: Number(value.toFixed(2)),
    unit,
    ...limits,
    holds: value <= atMost && value >= atLeast,
  }
}

/** Runs for `ms`, and returns the percentage of that time for which the processor was awake. */
export function awakePercent(board, ms) {
  const awakeMs = board.awakeMs
  board.runFor(ms)
  return (100 * (board.awakeMs - awakeMs)) / ms
}
