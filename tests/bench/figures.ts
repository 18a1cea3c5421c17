export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length
export const most = (values) => values.reduce((a, b) => Math.max(a, b), -Infinity)
export const meanMs = (frames) => mean(frames.map(({ ms }) => ms))
export const worstMs = (frames) => most(frames.map(({ ms }) => ms))
export const peakHeapKb = (board) => most(board.heap.collections.map(({ liveBytes }) => liveBytes)) / 1024

export function framesPerSecond(frames) {
  return (1000 * (frames.length - 1)) / (frames.at(-1).startMs - frames[0].startMs)
}

/** A frame is late if it was still running when the next fell due, or itself began half a tick behind. */
export function lateFrames(frames, tickMs) {
  return frames.filter(
    ({ ms, startMs }, index) =>
      ms > tickMs || startMs - frames[0].startMs - index * tickMs > tickMs / 2,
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

/** Runs `work`, and returns the percentage of that time for which the processor was awake. */
export function awakePercent(board, work) {
  const [awakeMs, startMs] = [board.awakeMs, board.nowMs()]
  work()
  return (100 * (board.awakeMs - awakeMs)) / (board.nowMs() - startMs)
}
