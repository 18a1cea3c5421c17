// What `emulate` measures of one board, from its first picture or a later moment.
import type { EmulatedBoard } from "./emulated-board"
import { FrameMeter, type TimedFrame } from "./frame-meter"
import { type Collection, HeapGauge } from "./heap-gauge"
import { Profiler, type Stay } from "./profiler"
import { NS_PER_MS } from "./timing"

export interface Readings {
  fromMs: number
  spanMs: number
  awakeMs: number
  frames: TimedFrame[]
  collections: Collection[]
  /** Empty without a profiler. */
  stays: Stay[]
}

export class Instruments {
  private readonly meter: FrameMeter
  private readonly heap: HeapGauge
  private profiler: Profiler | undefined
  private start: { ms: number; awakeMs: number } | undefined

  constructor(
    private readonly board: EmulatedBoard,
    fromMs: number,
    private readonly profiles: boolean,
  ) {
    this.meter = new FrameMeter(board)
    this.heap = new HeapGauge(board)
    this.meter.onFirstTransfer = () => this.heap.start()
    this.meter.onFrame = ({ isRepaint }) => {
      board.leads.updateBacklight()
      if (!isRepaint && !board.panel.isLit()) return
      this.meter.onFrame = () => {}
      const delayMs = Math.max(0, fromMs - board.nowMs())
      board.chip.clock.createAlarm(() => this.begin()).schedule(delayMs * NS_PER_MS)
    }
  }

  /** Undefined if the run ended before they began. */
  read(): Readings | undefined {
    const { board, start } = this
    if (!start || board.nowMs() === start.ms) return undefined
    return {
      fromMs: start.ms,
      spanMs: board.nowMs() - start.ms,
      awakeMs: board.awakeMs - start.awakeMs,
      frames: this.meter.frames.filter(({ startMs }) => startMs >= start.ms),
      collections: this.heap.collections.filter(({ atMs }) => atMs >= start.ms),
      stays: this.profiler?.stays() ?? [],
    }
  }

  private begin(): void {
    this.start = { ms: this.board.nowMs(), awakeMs: this.board.awakeMs }
    if (this.profiles) this.profiler = new Profiler(this.board, this.meter)
  }
}
