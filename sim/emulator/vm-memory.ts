// The VM's own records in RAM. A UF2 has no symbols, so they are found by their shape.
import type { RP2040 } from "rp2040js"
import { RAM_ADDRESS } from "./core/layout"
import { ramOf } from "./firmware-memory"

export const HEAP_BYTES = 64 * 1024

/** The words of the collector's own record, which the heap follows. */
export enum Collector {
  FirstChunk = 4,
  Threshold = 12,
  WordsSinceCollection = 16,
  Context = 20,
  Bytes = 24,
}

enum Context {
  RunningFrame = 232,
  FirstFiber = 240,
}

enum Frame {
  Address = 4,
  Caller = 12,
}

const FIBER_FRAME = 40
/** The VM's own limit is lower. A frame that is only half made may seem to lead anywhere. */
const MAX_CALLS = 255

export class VmMemory {
  readonly ram: Buffer
  /** Into RAM. */
  collector = 0

  constructor(chip: RP2040) {
    this.ram = ramOf(chip)
  }

  /** There is none until a program has started. */
  find(): boolean {
    if (this.isThere()) return true
    const end = this.ram.length - HEAP_BYTES
    for (this.collector = 0; this.collector < end; this.collector += 4)
      if (this.isThere()) return true
    return false
  }

  isThere(): boolean {
    const { ram, collector } = this
    return (
      this.follow(collector + Collector.FirstChunk) === collector + Collector.Bytes &&
      ram.readUInt32LE(collector + Collector.Threshold) === HEAP_BYTES / 16
    )
  }

  /** Just after the instruction that is running, or 0 while the firmware has the processor. */
  runningAddress(): number {
    const frame = this.inContext(Context.RunningFrame)
    return frame && this.ram.readUInt16LE(frame + Frame.Address)
  }

  /** Such an address for each call in progress, the innermost first. If none runs, the main fiber's. */
  callAddresses(): number[] {
    const addresses: number[] = []
    const fiber = this.inContext(Context.FirstFiber)
    let frame = this.inContext(Context.RunningFrame) || (fiber && this.follow(fiber + FIBER_FRAME))
    for (; frame && addresses.length < MAX_CALLS; frame = this.follow(frame + Frame.Caller))
      addresses.push(this.ram.readUInt16LE(frame + Frame.Address))
    return addresses
  }

  private context(): number {
    return this.isThere() ? this.follow(this.collector + Collector.Context) : 0
  }

  private inContext(field: Context): number {
    const context = this.context()
    return context && this.follow(context + field)
  }

  /** Where the pointer at that offset leads, as an offset, or 0 if not into RAM. */
  private follow(offset: number): number {
    const target = this.ram.readUInt32LE(offset) - RAM_ADDRESS
    return target > 0 && target < this.ram.length - Context.FirstFiber ? target : 0
  }
}
