// Times a board's frames from its bus. A program waits by clocking idle bytes out, so it is busy
// from the end of one idle transfer to the start of the next.
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import { isOled } from "../panel/controllers"
import type { Wiring } from "../panel/wiring"
import type { EmulatedBoard } from "./emulated-board"

/** A processor that sleeps for this long with work to do has missed the end of a transfer. */
const DOZE_MS = 0.05

/** A busy span that sent something to the panel. */
export interface TimedFrame {
  startMs: number
  ms: number
  /** Until its last pixel. */
  msToShow: number
  bytes: number
  /** Whether it sent over half of the screen. */
  isRepaint: boolean
  stalledMs: number
}

interface Span {
  startMs: number
  shownMs: number
  bytesBefore: number
  stalledMs: number
}

export class FrameMeter {
  readonly frames: TimedFrame[] = []
  isWaiting = false
  onFirstTransfer: () => void = () => {}
  onFrame: (frame: TimedFrame) => void = () => {}
  private span: Span | undefined
  private asleepAtEndMs = Infinity

  constructor(private readonly board: EmulatedBoard) {
    board.wire.onTransferStart = () => this.noteStart()
    board.wire.onTransferEnd = () => this.noteEnd()
    board.leads.onI2cMessageEnd = () => this.span && (this.span.shownMs = board.nowMs())
  }

  private noteStart(): void {
    const { board } = this
    if (!this.span) this.onFirstTransfer()
    this.span ??= this.newSpan()
    const asleepMs = board.nowMs() - board.awakeMs - this.asleepAtEndMs
    if (asleepMs > DOZE_MS) this.span.stalledMs += asleepMs
    this.isWaiting = !board.leads.hearsSpi()
    const { startMs, shownMs, bytesBefore, stalledMs } = this.span
    const bytes = board.panel.bytesReceived - bytesBefore
    if (!this.isWaiting || bytes === 0) return
    const [ms, msToShow] = [board.nowMs() - startMs, shownMs - startMs]
    const isRepaint = bytes > screenBytes(board.wiring) / 2
    const frame = { startMs, ms, msToShow, bytes, isRepaint, stalledMs }
    this.frames.push(frame)
    this.onFrame(frame)
  }

  private noteEnd(): void {
    const { board } = this
    if (this.isWaiting || !this.span) this.span = this.newSpan()
    this.isWaiting = false
    this.span.shownMs = board.nowMs()
    this.asleepAtEndMs = board.nowMs() - board.awakeMs
  }

  private newSpan(): Span {
    const [startMs, bytesBefore] = [this.board.nowMs(), this.board.panel.bytesReceived]
    return { startMs, shownMs: startMs, bytesBefore, stalledMs: 0 }
  }
}

export function scaleOf({ scale, panel }: Wiring): number {
  return (
    scale ??
    Math.floor(Math.min(panel.widthPx / SCREEN_WIDTH_PX, panel.heightPx / SCREEN_HEIGHT_PX))
  )
}

function screenBytes(wiring: Wiring): number {
  const bytesPerPixel = isOled(wiring.panel.controller) ? 1 / 8 : 2 * scaleOf(wiring) ** 2
  return SCREEN_WIDTH_PX * SCREEN_HEIGHT_PX * bytesPerPixel
}
