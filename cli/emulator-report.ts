// The figures that `emulate` prints at the end of a run.
import type { TimedFrame } from "../sim/emulator/frame-meter"
import type { Collection } from "../sim/emulator/heap-gauge"
import type { Readings } from "../sim/emulator/instruments"
import type { Profile, Share } from "../sim/emulator/profile"
import { HEAP_BYTES } from "../sim/emulator/vm-memory"
import { count } from "./output"

const ROWS = 25
const COLUMN_WIDTH = 10

/** The board's own clock began `startMs` into the run. */
export function describeReadings(readings: Readings, startMs: number): string[] {
  const { fromMs, spanMs, awakeMs, frames, collections } = readings
  const seconds = (ms: number): string => ((startMs + ms) / 1000).toFixed(2)
  const [repaints, others] = [true, false].map((kind) =>
    frames.filter(({ isRepaint }) => isRepaint === kind),
  )
  return [
    `From ${seconds(fromMs)} s to ${seconds(fromMs + spanMs)} s:`,
    `  Awake: ${((100 * awakeMs) / spanMs).toFixed(1)}%`,
    `  Frames: ${frames.length}, or ${((1000 * frames.length) / spanMs).toFixed(1)} a second`,
    ...describeFrames(others, "part of the screen", startMs),
    ...describeFrames(repaints, "most of the screen", startMs),
    `  Heap: ${describeHeap(collections)}`,
  ]
}

function describeFrames(frames: TimedFrame[], sent: string, startMs: number): string[] {
  if (frames.length === 0) return []
  const meanMs = frames.reduce((sum, { ms }) => sum + ms, 0) / frames.length
  const worst = frames.reduce((a, b) => (b.ms > a.ms ? b : a))
  return [
    `    ${frames.length} sent ${sent}: mean ${meanMs.toFixed(2)} ms, worst ${worst.ms.toFixed(2)} ms (at ${Math.floor(startMs + worst.startMs)} ms)`,
  ]
}

function describeHeap(collections: Collection[]): string {
  if (collections.length === 0) return "not measured, since no garbage was collected"
  const liveBytes = collections.reduce((most, each) => Math.max(most, each.liveBytes), 0)
  const blockBytes = collections.reduce(
    (least, each) => Math.min(least, each.largestFreeBytes),
    HEAP_BYTES,
  )
  return `at most ${liveBytes} of ${HEAP_BYTES} bytes live, and a free block of at least ${blockBytes}, over ${count(collections.length, "collection")}`
}

export function describeProfile({ busyMs, functions, lines }: Profile): string[] {
  const row = (cells: string[], name: string): string =>
    `${cells.map((cell) => cell.padStart(COLUMN_WIDTH)).join("")}  ${name}`
  const table = (heading: string, shares: Share[]): string[] => [
    "",
    row(["own ms", "share", "total ms"], heading),
    ...shares.slice(0, ROWS).map(({ name, ownMs, totalMs }) => {
      const percent = `${((100 * ownMs) / busyMs).toFixed(1)}%`
      return row([ownMs.toFixed(2), percent, totalMs.toFixed(2)], name)
    }),
  ]
  return [
    `  Busy: ${busyMs.toFixed(1)} ms`,
    ...table(
      "Function, by total time",
      functions.toSorted((a, b) => b.totalMs - a.totalMs),
    ),
    ...table("Function, by its own time", functions),
    ...table("Line, by its own time", lines),
  ]
}
