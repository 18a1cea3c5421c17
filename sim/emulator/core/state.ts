// The core's state, as translated code reads and writes it.
import { At, REGION_SHIFT, STRIDE_SHIFT, WITHIN_REGION } from "./layout"
import * as w from "./wasm"

export const SP = 13
export const LR = 14
export const PC = 15

export enum Local {
  /** A trace's argument and result: the cycles left until the next alarm. */
  Budget,
  NextPc,
  Address,
  Left,
  Right,
  Result,
  Count,
}

/** One Thumb instruction, translated. */
export interface Instruction {
  cycles: number
  /** Prepares locals, changes nothing else, and is true if rp2040js has to take this one. */
  unless?: w.Value
  effect: w.Code
  /** Whether `effect` may disturb the flash cache. */
  readsFlash?: boolean
  /** An address that is known now, or an expression for it. */
  jumpsTo?: w.Value
  /** The jump is taken only on this condition, and then costs one more cycle. */
  jumpsIf?: w.Value
}

export function register(index: number): w.Value {
  return w.load(At.Registers + 4 * index)
}

export function setRegister(index: number, value: w.Value): w.Code {
  return w.store(At.Registers + 4 * index, 0, value)
}

export function spend(cycles: w.Value): w.Code {
  return w.set(Local.Budget, w.subtract(w.get(Local.Budget), cycles))
}

export const SPEND_MISS = spend(w.load(At.MissCycles))

export function regionOf(address: w.Value): w.Value {
  return w.shiftRight(address, REGION_SHIFT)
}

export function isOutsideMemories(address: w.Value): w.Value {
  const size = w.load(At.RegionSizes, w.shiftLeft(regionOf(address), 2))
  return w.atLeast(w.and(address, WITHIN_REGION), size)
}

export function offsetInMemories(address: w.Value): w.Value {
  return w.add(w.shiftLeft(regionOf(address), STRIDE_SHIFT), w.and(address, WITHIN_REGION))
}
