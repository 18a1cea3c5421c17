// Jacdac's USB bridge: frames between marks, in a stream whose other bytes are the firmware's log.
// jacdac-ts keeps its own reader private, and that one prints each line of the log to the console.
import { jacdac } from "./jacdac"

const FRAME_HEADER_BYTES = 12
const SIZE_OFFSET = 2
const LINE_FEED = 10
/** Longer than any frame or line. Another kind of device may never end one. */
const MAX_PIECE_BYTES = 1024

export function encodeFrame(frame: Uint8Array): Uint8Array {
  const { Magic, LiteralMagic, FrameStart, FrameEnd } = jacdac.UsbBridgeQByte
  const body = [...frame].flatMap((byte) => (byte === Magic ? [Magic, LiteralMagic] : byte))
  return Uint8Array.from([Magic, FrameStart, ...body, Magic, FrameEnd])
}

/** Drops a frame that is damaged, as one is when a port opens in its middle. */
export class FrameReader {
  private frame: number[] | undefined
  private line: number[] = []
  private followsMagic = false

  constructor(
    private readonly onFrame: (frame: Uint8Array) => void,
    private readonly onLine: (line: string) => void,
  ) {}

  read(bytes: Uint8Array): void {
    const { Magic } = jacdac.UsbBridgeQByte
    for (const byte of bytes) {
      const isMark = this.followsMagic
      this.followsMagic = byte === Magic
      if (this.followsMagic) continue
      if (isMark) this.obey(byte)
      else this.take(byte)
    }
  }

  private obey(mark: number): void {
    const { Magic, LiteralMagic, FrameStart, FrameEnd } = jacdac.UsbBridgeQByte
    if (mark === LiteralMagic) this.take(Magic)
    if (mark === FrameStart) this.frame = []
    if (mark !== FrameEnd) return
    const frame = Uint8Array.from(this.frame ?? [])
    // An end with no start shows that what seemed to be text was the rest of a frame.
    if (!this.frame) this.line = []
    this.frame = undefined
    const isWhole = frame.length === FRAME_HEADER_BYTES + frame[SIZE_OFFSET]
    if (isWhole && jacdac.read16(frame, 0) === jacdac.crc(frame.subarray(SIZE_OFFSET)))
      this.onFrame(frame)
  }

  private take(byte: number): void {
    const piece = this.frame ?? this.line
    if (!this.frame && byte === LINE_FEED)
      this.onLine(new TextDecoder().decode(Uint8Array.from(piece.splice(0))))
    else if (piece.length < MAX_PIECE_BYTES) piece.push(byte)
  }
}
