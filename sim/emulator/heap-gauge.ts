import { RAM_ADDRESS } from "./core/layout"
import type { EmulatedBoard } from "./emulated-board"
import { Collector, HEAP_BYTES, VmMemory } from "./vm-memory"

const CHUNK_HEADER_BYTES = 8
const LAST_BLOCK_TAG = 0x4f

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
  private readonly vm: VmMemory

  constructor(private readonly board: EmulatedBoard) {
    this.vm = new VmMemory(board.chip)
  }

  /** Call it once the program is running, since only then is there a heap to find. */
  start(): void {
    const { vm } = this
    if (!vm.find()) return
    // A collection zeroes this count as it starts, and the next allocation adds to it.
    let hasCollected = false
    const count = RAM_ADDRESS + vm.collector + Collector.WordsSinceCollection
    this.board.processor.watchWord(count, (words) => {
      if (hasCollected && words > 0 && vm.isThere()) this.measure()
      hasCollected = words === 0
      const address = vm.runningAddress()
      if (address) this.allocators.add(address)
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
    const { ram, collector } = this.vm
    let at = collector + Collector.Bytes + CHUNK_HEADER_BYTES
    while (ram[at + 3] !== LAST_BLOCK_TAG) {
      const bytes = 4 * ram.readUIntLE(at, 3)
      if (bytes === 0) throw new Error(`the heap is broken at offset ${at} of RAM`)
      blocks.push({ kind: KINDS[ram[at + 3] & 0xf], offset: at, bytes })
      at += bytes
    }
    return blocks
  }
}
