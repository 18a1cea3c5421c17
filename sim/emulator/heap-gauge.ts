import { RAM_ADDRESS } from "./core/layout"
import type { EmulatedBoard } from "./emulated-board"
import { ramOf } from "./firmware-memory"

const HEAP_BYTES = 64 * 1024
const CHUNK_HEADER_BYTES = 8
const LAST_BLOCK_TAG = 0x4f

/** The words of the collector's own record, which the heap follows. */
enum Collector {
  FirstChunk = 4,
  Threshold = 12,
  WordsSinceCollection = 16,
  Context = 20,
  Bytes = 24,
}

/** Offsets into the VM's context, and into a call's frame. */
const CURRENT_FRAME = 232
const FRAME_ADDRESS = 4

/** By the low bits of a block's tag. "entries" are the insides of objects and arrays. */
// prettier-ignore
const KINDS = [
  "none", "free", "entries", "array", "object", "buffer", "string", "bound function", "frame",
  "object", "object", "packet", "string", "image",
]

export interface HeapBlock {
  kind: string
  /** Into RAM. */
  offset: number
  bytes: number
}

/** The heap as a collection left it. */
export interface Collection {
  atMs: number
  liveBytes: number
  largestFreeBytes: number
}

/** Measures the VM's heap after every collection, without disturbing the run. */
export class HeapGauge {
  readonly collections: Collection[] = []
  /** The blocks, in order of address, after the collection that kept the most. */
  fullest: HeapBlock[] = []
  /** The addresses in the bytecode that have allocated, as every call does. */
  readonly allocators: Set<number> = new Set()
  private mostLiveBytes = 0
  private readonly ram: Buffer
  private collector = 0

  constructor(private readonly board: EmulatedBoard) {
    this.ram = ramOf(board.chip)
  }

  /** Call it once the program is running, since only then is there a heap to find. */
  start(): void {
    const { ram } = this
    const isCollector = (at: number): boolean =>
      ram.readUInt32LE(at + Collector.FirstChunk) === RAM_ADDRESS + at + Collector.Bytes &&
      ram.readUInt32LE(at + Collector.Threshold) === HEAP_BYTES / 16
    while (!isCollector(this.collector)) this.collector += 4
    // A collection zeroes this count as it starts, and the next allocation adds to it.
    let hasCollected = false
    const count = RAM_ADDRESS + this.collector + Collector.WordsSinceCollection
    this.board.processor.watchWord(count, (words) => {
      if (hasCollected && words > 0 && isCollector(this.collector)) this.measure()
      hasCollected = words === 0
      this.noteAllocator()
    })
  }

  /** What filled the heap at its fullest, largest share first. */
  describeFullest(): string {
    const shares = new Map<string, number[]>()
    for (const { kind, bytes } of this.fullest)
      shares.set(kind, [...(shares.get(kind) ?? []), bytes])
    return [...shares]
      .map(([kind, sizes]) => ({ kind, sizes, total: sizes.reduce((sum, bytes) => sum + bytes) }))
      .sort((a, b) => b.total - a.total)
      .map(({ kind, sizes, total }) => {
        const largest = sizes.sort((a, b) => b - a).slice(0, 12)
        return `${kind}: ${total} B in ${sizes.length}, the largest ${largest.join(" ")}`
      })
      .join("\n")
  }

  private noteAllocator(): void {
    const { ram } = this
    const context = ram.readUInt32LE(this.collector + Collector.Context)
    const frame = context && ram.readUInt32LE(context - RAM_ADDRESS + CURRENT_FRAME)
    if (frame) this.allocators.add(ram.readUInt16LE(frame - RAM_ADDRESS + FRAME_ADDRESS))
  }

  private measure(): void {
    const blocks = this.blocks()
    const free = blocks.filter(({ kind }) => kind === "free").map(({ bytes }) => bytes)
    const liveBytes = free.reduce((left, bytes) => left - bytes, HEAP_BYTES)
    const largestFreeBytes = Math.max(0, ...free)
    this.collections.push({ atMs: this.board.nowMs(), liveBytes, largestFreeBytes })
    if (liveBytes > this.mostLiveBytes) [this.mostLiveBytes, this.fullest] = [liveBytes, blocks]
  }

  blocks(): HeapBlock[] {
    const blocks: HeapBlock[] = []
    let at = this.collector + Collector.Bytes + CHUNK_HEADER_BYTES
    while (this.ram[at + 3] !== LAST_BLOCK_TAG) {
      const bytes = 4 * this.ram.readUIntLE(at, 3)
      if (bytes === 0) throw new Error(`the heap is broken at offset ${at} of RAM`)
      blocks.push({ kind: KINDS[this.ram[at + 3] & 0xf], offset: at, bytes })
      at += bytes
    }
    return blocks
  }
}
