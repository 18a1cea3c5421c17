// Runs an RP2040's core, charging for the flash cache. Code that runs often is translated to
// WebAssembly, and rp2040js takes the rest: peripherals, exceptions and rare instructions. Both
// paths count the same cycles and stop for an alarm after the same instruction.
import type { RP2040, Simulator } from "rp2040js"
import { NS_PER_CYCLE } from "../timing"
import { missesCache } from "./flash-cache"
import {
  At,
  FLASH_BYTES,
  offsetOf,
  RAM_ADDRESS,
  RAM_BYTES,
  REGION_BYTES,
  ROM_BYTES,
} from "./layout"
import { PC } from "./state"
import { TraceLibrary } from "./trace-library"

/** Translating a trace takes about as long as interpreting it this often. */
const USUAL_HOT_VISITS = 200
const MAX_BUDGET_CYCLES = 1 << 28
const PAGE_BYTES = 0x10000
const CACHED_FLASH = 0x10

export interface Sampler {
  everyCycles: number
  /** Hears of each that many cycles spent running. */
  onAwake(): void
  /** Hears of each wait for an interrupt, as it begins. */
  onAsleep(ns: number): void
}

export class Processor {
  /** Cycles spent running, as opposed to waiting for an interrupt. */
  awakeCycles = 0

  private readonly memory = new WebAssembly.Memory({ initial: Math.ceil(At.End / PAGE_BYTES) })
  private readonly words = new Int32Array(this.memory.buffer)
  private readonly visits = new Uint8Array(At.TraceIndexes / 2)
  private library: TraceLibrary | undefined
  private misses = 0
  private sampler: Sampler | undefined
  private cyclesToSample = Infinity

  /** Moves the chip's memories, so load them afterwards. With `hotVisits` infinite, only rp2040js runs. */
  constructor(
    private readonly chip: RP2040,
    private readonly clock: Simulator["clock"],
    private readonly hotVisits: number = USUAL_HOT_VISITS,
  ) {
    this.shareMemories()
    this.countMisses()
    // With no alarm left, the clock would say that the next one is due now.
    clock.createAlarm(() => {}).schedule(Infinity)
  }

  setMissCycles(cycles: number): void {
    this.words[At.MissCycles >> 2] = cycles
  }

  /** Reports each plain store to one word of RAM, just before it is made. */
  watchWord(address: number, onStore: (value: number) => void): void {
    const write = this.chip.writeUint32.bind(this.chip)
    this.words[At.WatchedWord >> 2] = address - RAM_ADDRESS
    this.chip.writeUint32 = (to: number, value: number): void => {
      if (to === address) onStore(value)
      write(to, value)
    }
  }

  sample(sampler: Sampler): void {
    this.sampler = sampler
    this.cyclesToSample = sampler.everyCycles
  }

  runUntil(endNs: number): void {
    const { clock } = this
    const { core } = this.chip
    const library = (this.library ??= new TraceLibrary(this.memory))
    while (clock.nanos < endNs) {
      const freeNs = Math.min(endNs - clock.nanos, clock.nanosToNextAlarm)
      if (core.waiting) {
        this.sampler?.onAsleep(freeNs)
        clock.tick(freeNs)
        continue
      }
      const budget = Math.min(
        Math.ceil(freeNs / NS_PER_CYCLE),
        MAX_BUDGET_CYCLES,
        this.cyclesToSample,
      )
      const mayRunTraces = budget > 0 && !core.interruptsUpdated && this.hotVisits < Infinity
      if (mayRunTraces && this.visit(library)) {
        if (this.runTraces(library, budget) <= 0) continue
        this.visit(library)
      }
      this.interpretOne()
    }
  }

  /** Says whether a trace starts at the next instruction, which it will once that is hot. */
  private visit(library: TraceLibrary): boolean {
    const pc = this.words[PC] & ~1
    const halfword = offsetOf(pc) >> 1
    if (halfword < 0) return false
    if (!library.has(halfword) && ++this.visits[halfword] === this.hotVisits) library.add(pc)
    return library.has(halfword)
  }

  /** Returns what is left of the budget. */
  private runTraces(library: TraceLibrary, budget: number): number {
    const { words } = this
    const { core } = this.chip
    words[At.Negative >> 2] = core.N ? -1 : 0
    words[At.NonZero >> 2] = core.Z ? 0 : 1
    words[At.Carry >> 2] = core.C ? 1 : 0
    words[At.Overflow >> 2] = core.V ? 1 : 0
    const left = library.dispatch(budget)
    core.N = words[At.Negative >> 2] < 0
    core.Z = words[At.NonZero >> 2] === 0
    core.C = words[At.Carry >> 2] !== 0
    core.V = words[At.Overflow >> 2] !== 0
    this.spend(budget - left)
    return left
  }

  private interpretOne(): void {
    this.misses = 0
    const cycles = this.chip.core.executeInstruction()
    this.spend(cycles + this.misses * this.words[At.MissCycles >> 2])
  }

  private spend(cycles: number): void {
    this.awakeCycles += cycles
    for (this.cyclesToSample -= cycles; this.cyclesToSample <= 0;) {
      this.cyclesToSample += this.sampler!.everyCycles
      this.sampler!.onAwake()
    }
    this.clock.tick(cycles * NS_PER_CYCLE)
  }

  private shareMemories(): void {
    const { buffer } = this.memory
    const registers = new Uint32Array(buffer, At.Registers, 16)
    registers.set(this.chip.core.registers)
    Object.assign(this.chip.core, { registers })
    Object.assign(this.chip, {
      bootrom: new Uint32Array(buffer, At.Rom, ROM_BYTES / 4),
      flash: new Uint8Array(buffer, At.Flash, FLASH_BYTES),
      flash16: new Uint16Array(buffer, At.Flash, FLASH_BYTES / 2),
      flashView: new DataView(buffer, At.Flash, FLASH_BYTES),
      sram: new Uint8Array(buffer, At.Ram, RAM_BYTES),
      sramView: new DataView(buffer, At.Ram, RAM_BYTES),
    })
    this.words.set(REGION_BYTES, At.RegionSizes >> 2)
  }

  private countMisses(): void {
    const { chip, words } = this
    for (const method of ["readUint8", "readUint16", "readUint32"] as const) {
      const read = chip[method].bind(chip)
      chip[method] = (address: number): number => {
        if (address >>> 24 === CACHED_FLASH && missesCache(words, address)) this.misses++
        return read(address)
      }
    }
  }
}
