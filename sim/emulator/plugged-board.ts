// An emulated console on a USB cable. Over that its program is stopped, replaced and restarted, and
// the chip may restart itself, so none of those is a fault here.
import type { EmulatedBoard } from "./emulated-board"
import { UsbHost } from "./usb-host"

/** The register of the processor through which the firmware restarts the chip, and its request. */
const RESET_CONTROL = 0xd0c
const RESET_REQUEST = 0x05fa_0004
const SLICE_MS = 1

export interface UsbClient {
  onData(bytes: Uint8Array): void
  /** The chip has restarted, or lost its power. */
  onGone(): void
}

export class PluggedBoard<Board extends EmulatedBoard = EmulatedBoard> {
  /** A new one after each restart. */
  board!: Board

  private usb!: UsbHost
  private client: UsbClient | undefined
  private startedAtMs = 0
  private wantsReset = false

  /** `powerOn` makes the board, whose own clock starts at `nowMs`. */
  constructor(
    private readonly powerOn: (flash: Uint8Array, nowMs: number) => Board,
    flash: Uint8Array,
  ) {
    this.start(flash)
  }

  /** Whether the firmware has shown its port. */
  get isReady(): boolean {
    return this.usb.isReady
  }

  nowMs(): number {
    return this.startedAtMs + this.board.nowMs()
  }

  /** Opens the port, or with no client, closes it. */
  setClient(client: UsbClient | undefined): void {
    this.client = client
    this.usb.setOpen(client !== undefined)
  }

  write(bytes: Uint8Array): void {
    this.usb.write(bytes)
  }

  /** Erasing flash cannot be interrupted, so this may run over. */
  runFor(durationMs: number): void {
    for (const endMs = this.nowMs() + durationMs; this.nowMs() < endMs;) {
      this.usb.serve()
      this.board.runUnchecked(SLICE_MS)
      if (this.wantsReset) this.restart()
    }
  }

  /** As a power cut does, too. */
  restart(flash: Uint8Array = this.board.flash()): void {
    const { client } = this
    this.startedAtMs = this.nowMs()
    this.client = undefined
    this.start(flash)
    client?.onGone()
  }

  private start(flash: Uint8Array): void {
    this.board = this.powerOn(flash, this.startedAtMs)
    this.wantsReset = false
    this.usb = new UsbHost(this.board.chip)
    this.usb.onData = (bytes) => this.client?.onData(bytes)
    const { ppb } = this.board.chip
    const write = ppb.writeUint32.bind(ppb)
    ppb.writeUint32 = (offset: number, value: number): void => {
      if (offset === RESET_CONTROL && value === RESET_REQUEST) this.wantsReset = true
      else write(offset, value)
    }
  }
}
