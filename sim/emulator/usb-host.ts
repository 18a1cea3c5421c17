// A computer's end of the emulated chip's USB serial port.
import { type RP2040, USBCDC } from "rp2040js"

/** Full speed carries 19 packets of 64 bytes in a millisecond. */
const PACKET_US = 53
const DTR_AND_RTS = 3

export class UsbHost {
  onData: (bytes: Uint8Array) => void = () => {}
  /** Whether the firmware has shown its port. */
  isReady = false

  private readonly cdc: USBCDC
  private waiting: number[] = []
  /** The request that opened it must be over before another is made. */
  private wasReady = false
  private wantsOpen = false
  /** rp2040js opens the port as soon as it shows. */
  private isOpen = true

  /** Must be attached before the chip runs. */
  constructor(chip: RP2040) {
    chip.usbCtrl.readDelayMicroseconds = PACKET_US
    this.cdc = new USBCDC(chip.usbCtrl)
    this.cdc.onDeviceConnected = () => (this.isReady = true)
    this.cdc.onSerialData = (bytes) => this.onData(bytes)
  }

  /** While the port is closed, the firmware keeps its log to itself. */
  setOpen(isOpen: boolean): void {
    this.wantsOpen = isOpen
    this.waiting = []
  }

  write(bytes: Uint8Array): void {
    for (const byte of bytes) this.waiting.push(byte)
  }

  /** Call it between runs of about a millisecond. */
  serve(): void {
    const { cdc } = this
    if (!this.wasReady) return void (this.wasReady = this.isReady)
    if (this.isOpen !== this.wantsOpen) {
      this.isOpen = this.wantsOpen
      cdc["cdcSetControlLineState"](this.isOpen ? DTR_AND_RTS : 0)
    }
    const bytes = this.waiting.splice(0, cdc.txFIFO.size - cdc.txFIFO.itemCount)
    const last = bytes.pop()
    // Only the last starts a transfer, so that the rest go in whole packets.
    for (const byte of bytes) cdc.txFIFO.push(byte)
    if (last !== undefined) cdc.sendSerialByte(last)
  }
}
