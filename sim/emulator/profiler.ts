// Samples the VM's calls in progress. It only reads memory, so the run is the same without it.
import type { EmulatedBoard } from "./emulated-board"
import type { FrameMeter } from "./frame-meter"
import { NS_PER_CYCLE, NS_PER_MS } from "./timing"
import { VmMemory } from "./vm-memory"

/** 8 µs. A prime keeps out of step with the firmware's tick. */
const CYCLES_PER_SAMPLE = 1009

export enum Activity {
  Program,
  /** Its loop and its tick, and the turning of pixels into a panel's colours. */
  Firmware,
  /** Asleep in the middle of a frame, until the bus has sent something. */
  Sending,
}

/** All the time for which the board did one thing in one place. */
export interface Stay {
  activity: Activity
  /** As `VmMemory.callAddresses` gives them. */
  addresses: number[]
  ms: number
}

export class Profiler {
  private readonly byPlace = new Map<string, Stay>()
  private readonly vm: VmMemory

  /** Starts at once, so the program must be running. */
  constructor(board: EmulatedBoard, meter: FrameMeter) {
    const vm = (this.vm = new VmMemory(board.chip))
    vm.find()
    const sampleMs = (CYCLES_PER_SAMPLE * NS_PER_CYCLE) / NS_PER_MS
    board.processor.sample({
      everyCycles: CYCLES_PER_SAMPLE,
      onAwake: () => this.add(vm.runningAddress() ? Activity.Program : Activity.Firmware, sampleMs),
      onAsleep: (ns) => meter.isWaiting || this.add(Activity.Sending, ns / NS_PER_MS),
    })
  }

  stays(): Stay[] {
    return [...this.byPlace.values()]
  }

  private add(activity: Activity, ms: number): void {
    const addresses = this.vm.callAddresses()
    const key = String.fromCharCode(activity, ...addresses)
    const stay = this.byPlace.get(key)
    if (stay) stay.ms += ms
    else this.byPlace.set(key, { activity, addresses, ms })
  }
}
