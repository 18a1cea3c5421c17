// The traces of one firmware. Boards that run the same code share them, and so warm up once.
import { createHash } from "node:crypto"
import { STORE_OFFSET } from "../../../tools/image/store"
import { At, offsetOf } from "./layout"
import { dispatcher, translateTrace } from "./trace"
import { moduleOf } from "./wasm"

/** Takes the cycles that it may spend, and returns those left. */
export type Trace = (budgetCycles: number) => number

const MAX_TRACES = 0x4000
/** A module of its own makes a trace slow to reach, so each time that they grow by this, all are joined. */
const GROWTH_BEFORE_JOINING = 1.3
const FIRST_JOIN_AT = 1000

interface Shelf {
  addresses: number[]
  functions: Uint8Array[]
  /** Holds the first `joinedCount` functions. */
  joined?: WebAssembly.Module
  joinedCount: number
}

const shelves = new Map<string, Shelf>()

export class TraceLibrary {
  readonly dispatch: Trace
  private readonly table = new WebAssembly.Table({ element: "anyfunc", initial: MAX_TRACES })
  /** By halfword. Entry 0 of the table is left empty, to stand for no trace. */
  private readonly tableIndexes: Uint16Array
  private readonly shelf: Shelf
  private installedCount = 0

  /** The ROM and the firmware must be in `memory` already, and never change. */
  constructor(private readonly memory: WebAssembly.Memory) {
    const fixedCode = new Uint8Array(memory.buffer, At.Rom, At.Flash + STORE_OFFSET - At.Rom)
    const key = createHash("sha1").update(fixedCode).digest("hex")
    this.shelf = shelves.get(key) ?? { addresses: [], functions: [], joinedCount: 0 }
    shelves.set(key, this.shelf)
    this.tableIndexes = new Uint16Array(memory.buffer, At.TraceIndexes)
    this.dispatch = this.instantiate(moduleOf([dispatcher()], true))[0]
    if (this.shelf.joined) this.install(this.shelf.joined, 0)
  }

  has(halfword: number): boolean {
    return this.tableIndexes[halfword] !== 0
  }

  /** Translates from `address`, if there is room. */
  add(address: number): void {
    const { shelf } = this
    const { addresses, functions } = shelf
    if (!addresses.includes(address) && addresses.length < MAX_TRACES - 1) {
      addresses.push(address)
      functions.push(translateTrace(new DataView(this.memory.buffer), address))
    }
    if (functions.length > Math.max(FIRST_JOIN_AT, shelf.joinedCount * GROWTH_BEFORE_JOINING)) {
      shelf.joined = moduleOf(functions)
      shelf.joinedCount = functions.length
      this.install(shelf.joined, 0)
    } else if (this.installedCount < functions.length)
      this.install(moduleOf(functions.slice(this.installedCount)), this.installedCount)
  }

  private install(module: WebAssembly.Module, first: number): void {
    this.installedCount = first
    for (const trace of this.instantiate(module)) {
      const address = this.shelf.addresses[this.installedCount++]
      this.table.set(this.installedCount, trace)
      this.tableIndexes[offsetOf(address) >> 1] = this.installedCount
    }
  }

  private instantiate(module: WebAssembly.Module): Trace[] {
    const { memory, table } = this
    const { exports } = new WebAssembly.Instance(module, { m: { memory, table } })
    return Object.values(exports) as Trace[]
  }
}
