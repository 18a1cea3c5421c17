// Thumb's loads and stores. Those that reach a peripheral are left to rp2040js.
import { touchCache } from "./flash-cache"
import { At, RAM_ADDRESS, RAM_BYTES, Region } from "./layout"
import {
  type Instruction,
  isOutsideMemories,
  Local,
  LR,
  offsetInMemories,
  regionOf,
  register,
  setRegister,
  SP,
  SPEND_MISS,
} from "./state"
import * as w from "./wasm"

const ADDRESS = w.get(Local.Address)
const EXCEPTION_RETURN_REGION = 15

/** Also leaves the offset into RAM in ADDRESS. */
function leavesRam(address: w.Value, bytes: number): w.Code[] {
  return [
    w.set(Local.Address, w.subtract(address, RAM_ADDRESS)),
    w.above(ADDRESS, RAM_BYTES - bytes),
  ]
}

export function returnsFromException(target: w.Value): w.Value {
  return w.equal(regionOf(target), EXCEPTION_RETURN_REGION)
}

export function loadOne(to: number, address: w.Value, width: w.Width, signed = false): Instruction {
  const value = w.load(At.Rom, offsetInMemories(ADDRESS), width)
  const extend = width === 1 ? w.extendByte : w.extendHalf
  return {
    cycles: 2,
    unless: [
      w.set(Local.Address, address),
      w.or(isOutsideMemories(ADDRESS), w.and(ADDRESS, width - 1)),
    ],
    effect: [
      w.when(w.equal(regionOf(ADDRESS), Region.Flash), touchCache(ADDRESS, SPEND_MISS)),
      setRegister(to, signed ? extend(value) : value),
    ],
    readsFlash: true,
  }
}

export function storeOne(from: number, address: w.Value, width: w.Width): Instruction {
  const unless = leavesRam(address, width)
  return {
    cycles: 2,
    unless: width === 4 ? w.or(unless, w.equal(ADDRESS, w.load(At.WatchedWord))) : unless,
    effect: w.store(At.Ram, ADDRESS, register(from), width),
  }
}

function listed(opcode: number): number[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].filter((index) => opcode & (1 << index))
}

function loadEach(registers: number[]): w.Code {
  return registers.map((index, slot) => setRegister(index, w.load(At.Ram + 4 * slot, ADDRESS)))
}

function storeEach(registers: number[]): w.Code {
  return registers.map((index, slot) => w.store(At.Ram + 4 * slot, ADDRESS, register(index)))
}

function pointPast(index: number, words: number): w.Code {
  return setRegister(index, w.add(ADDRESS, RAM_ADDRESS + 4 * words))
}

export function transferMany(opcode: number): Instruction {
  const [base, registers] = [(opcode >> 8) & 7, listed(opcode)]
  return {
    cycles: 1 + registers.length,
    unless: leavesRam(register(base), 4 * registers.length),
    effect: [
      opcode & 0x800 ? loadEach(registers) : storeEach(registers),
      registers.includes(base) ? [] : pointPast(base, registers.length),
    ],
  }
}

export function push(opcode: number): Instruction {
  const registers = opcode & 0x100 ? [...listed(opcode), LR] : listed(opcode)
  const bytes = 4 * registers.length
  return {
    cycles: 1 + listed(opcode).length,
    unless: leavesRam(w.subtract(register(SP), bytes), bytes),
    effect: [storeEach(registers), pointPast(SP, 0)],
  }
}

export function pop(opcode: number): Instruction {
  const registers = listed(opcode)
  const returns = Boolean(opcode & 0x100)
  const words = registers.length + Number(returns)
  const unless = leavesRam(register(SP), 4 * words)
  const effect = [loadEach(registers), pointPast(SP, words)]
  if (!returns) return { cycles: 1 + words, unless, effect }
  // The target is read even when the stack is not in RAM, so its offset is kept in bounds.
  const target = w.load(At.Ram + 4 * registers.length, w.and(ADDRESS, 0x7ffff))
  return {
    cycles: 2 + words,
    unless: w.or(unless, returnsFromException(target)),
    effect,
    jumpsTo: w.and(target, ~1),
  }
}
