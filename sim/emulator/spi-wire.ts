// What SPI sends when DMA feeds it, which is how the firmware uses it, one block at a time.
// rp2040js would spend two alarms on each byte. This spends two on a transfer, and works out from
// the clock which bytes have left.
import type { RP2040 } from "rp2040js"
import { RAM_ADDRESS } from "./core/layout"
import type { Timing } from "./timing"

const SPI_DATA_ADDRESSES = [0x4003_c008, 0x4004_0008]
const SPI_CONTROL = 0
const CLOCK_POLARITY = 0x40
const RESETS_PERIPHERAL = 0x4000c
const RESET_SPI0_BIT = 16
/** The block's queue and its shift register. DMA is done once the rest of a transfer fits these. */
const HELD_BYTES = 9

enum Channel {
  ReadAddress = 0,
  WriteAddress = 4,
  CountToLoad = 0x804,
}

type Alarm = ReturnType<RP2040["clock"]["createAlarm"]>

export class SpiWire {
  /** Bytes that have left the chip, in order. Call `catchUp` before changing a pin that they are read by. */
  onBytes: (bytes: Uint8Array, clockHz: number) => void = () => {}
  onTransferStart: (byteCount: number) => void = () => {}
  /** The moment of the DMA interrupt, when a few bytes are still to leave. */
  onTransferEnd: () => void = () => {}
  /** The block has reset in the middle of a byte. */
  onByteCut: () => void = () => {}
  /** The block has reset, or has begun a transfer, so `clockIsHigh` may have changed. */
  onClockRest: () => void = () => {}
  /**
   * The level of the block's clock between bytes. The firmware's SDK sets the mode after it has
   * enabled the block, so in mode 3 too the clock is low from each reset until the next transfer.
   */
  clockIsHigh = false
  /** The block of the latest transfer. */
  block = 0

  private waiting: Uint8Array = new Uint8Array(0)
  private clockHz = 0
  private byteNs = 0
  private lastByteEndsNs = 0
  private channelIndex = 0
  private readonly queued: Alarm
  private readonly drained: Alarm

  constructor(
    private readonly chip: RP2040,
    private readonly timing: Timing,
  ) {
    this.queued = chip.clock.createAlarm(() => this.interrupt())
    this.drained = chip.clock.createAlarm(() => this.catchUp())
    this.takeOverDma()
    this.dropQueueOnReset()
  }

  catchUp(): void {
    const { waiting } = this
    if (waiting.length === 0) return
    const unsent = Math.ceil((this.lastByteEndsNs - this.chip.clock.nanos) / this.byteNs)
    if (unsent >= waiting.length) return
    const sent = waiting.length - Math.max(unsent, 0)
    this.waiting = waiting.subarray(sent)
    this.onBytes(waiting.subarray(0, sent), this.clockHz)
  }

  private start(address: number, count: number): void {
    const { chip } = this
    this.catchUp()
    this.onTransferStart(count)
    this.restClock(Boolean(chip.spi[this.block].readUint32(SPI_CONTROL) & CLOCK_POLARITY))
    const earlier = this.waiting.length
    const waiting = Buffer.allocUnsafe(earlier + count)
    waiting.set(this.waiting)
    const inRam = address - RAM_ADDRESS
    if (inRam >= 0) waiting.set(chip.sram.subarray(inRam, inRam + count), earlier)
    else for (let at = 0; at < count; at++) waiting[earlier + at] = chip.readUint8(address + at)
    this.waiting = waiting
    this.clockHz = chip.spi[this.block].clockFrequency
    this.byteNs = Math.round((this.timing.clocksPerByte * 1e9) / this.clockHz)
    const { nanos } = chip.clock
    const lastsNs = (earlier ? this.lastByteEndsNs - nanos : 0) + count * this.byteNs
    this.lastByteEndsNs = nanos + lastsNs
    this.queued.schedule(Math.max(0, lastsNs - HELD_BYTES * this.byteNs))
    this.drained.schedule(lastsNs)
  }

  private restClock(isHigh: boolean): void {
    this.clockIsHigh = isHigh
    this.onClockRest()
  }

  private interrupt(): void {
    const { dma } = this.chip
    this.catchUp()
    this.onTransferEnd()
    dma.intRaw |= 1 << this.channelIndex
    dma.checkInterrupts()
  }

  private takeOverDma(): void {
    for (const channel of this.chip.dma.channels) {
      const startOther = channel.start.bind(channel)
      channel.start = (): void => {
        const read = (register: Channel): number => channel.readUint32(register)
        const block = SPI_DATA_ADDRESSES.indexOf(read(Channel.WriteAddress))
        if (block < 0) return startOther()
        this.block = block
        this.channelIndex = channel.index
        this.start(read(Channel.ReadAddress), read(Channel.CountToLoad))
      }
    }
  }

  private dropQueueOnReset(): void {
    const resets = this.chip.peripherals[RESETS_PERIPHERAL]
    const write = resets.writeUint32.bind(resets)
    resets.writeUint32 = (offset: number, value: number): void => {
      write(offset, value)
      if (offset !== 0 || !(value & (1 << (RESET_SPI0_BIT + this.block)))) return
      this.catchUp()
      if (this.waiting.length > 0) this.onByteCut()
      this.waiting = this.waiting.subarray(0, 0)
      this.restClock(false)
    }
  }
}
