// Decodes Thumb, with rp2040js's cycle counts.
import { compare, condition, translateArithmetic } from "./arithmetic"
import { type Instruction, LR, PC, register, setRegister, SP } from "./state"
import { loadOne, pop, push, returnsFromException, storeOne, transferMany } from "./transfers"
import * as w from "./wasm"

export function isWide(opcode: number): boolean {
  return opcode >= 0xe800
}

/** Undefined for the rare instructions, which are left to rp2040js. */
export function translate(pc: number, opcode: number, second: number): Instruction | undefined {
  if (opcode < 0x4400) return translateArithmetic(opcode)
  if (opcode < 0x4800) return withHighRegisters(pc, opcode)
  const [high, words] = [(opcode >> 8) & 7, 4 * (opcode & 0xff)]
  const literal = (pc & ~3) + 4 + words
  const onStack = w.add(register(SP), words)
  const isLoad = Boolean(opcode & 0x800)
  const atOffset = (width: w.Width): Instruction => {
    const address = w.add(register((opcode >> 3) & 7), width * ((opcode >> 6) & 31))
    return (isLoad ? loadOne : storeOne)(opcode & 7, address, width)
  }
  switch (opcode >> 12) {
    case 0x4:
      return loadOne(high, literal, 4)
    case 0x5:
      return atRegisterOffset(opcode)
    case 0x6:
      return atOffset(4)
    case 0x7:
      return atOffset(1)
    case 0x8:
      return atOffset(2)
    case 0x9:
      return (isLoad ? loadOne : storeOne)(high, onStack, 4)
    case 0xa:
      return assign(high, isLoad ? onStack : literal)
    case 0xb:
      return miscellaneous(opcode)
    case 0xc:
      return transferMany(opcode)
    case 0xd: {
      const [code, jumpsTo] = [(opcode >> 8) & 15, pc + 4 + ((opcode << 24) >> 23)]
      return code < 14 ? { cycles: 1, effect: [], jumpsTo, jumpsIf: condition(code) } : undefined
    }
    default:
      if (isWide(opcode)) return call(pc, opcode, second)
      return { cycles: 2, effect: [], jumpsTo: pc + 4 + ((opcode << 21) >> 20) }
  }
}

function assign(to: number, value: w.Value): Instruction {
  if (to === PC) return { cycles: 2, effect: [], jumpsTo: w.and(value, ~1) }
  return { cycles: 1, effect: setRegister(to, to === SP ? w.and(value, ~3) : value) }
}

function withHighRegisters(pc: number, opcode: number): Instruction | undefined {
  const [to, from] = [((opcode >> 4) & 8) | (opcode & 7), (opcode >> 3) & 15]
  if (from === PC) return undefined
  const value = register(from)
  switch ((opcode >> 8) & 3) {
    case 0:
      return assign(to, w.add(to === PC ? pc + 4 : register(to), value))
    case 1:
      return to === PC ? undefined : compare(register(to), value)
    case 2:
      return assign(to, value)
    default:
      if (to === 0) return { ...assign(PC, value), unless: returnsFromException(value) }
      return to === 8 ? { ...assign(PC, value), effect: setRegister(LR, pc + 3) } : undefined
  }
}

function atRegisterOffset(opcode: number): Instruction {
  const address = w.add(register((opcode >> 3) & 7), register((opcode >> 6) & 7))
  const kind = (opcode >> 9) & 7
  const width = ([4, 2, 1, 1, 4, 2, 1, 2] as const)[kind]
  if (kind < 3) return storeOne(opcode & 7, address, width)
  return loadOne(opcode & 7, address, width, kind === 3 || kind === 7)
}

function miscellaneous(opcode: number): Instruction | undefined {
  const [value, bytes] = [register((opcode >> 3) & 7), 4 * (opcode & 0x7f)]
  switch ((opcode >> 8) & 15) {
    case 0x0:
      return assign(SP, w.add(register(SP), opcode & 0x80 ? -bytes : bytes))
    case 0x2: {
      const [half, byte] = [w.and(value, 0xffff), w.and(value, 0xff)]
      const extended = [w.extendHalf(value), w.extendByte(value), half, byte]
      return assign(opcode & 7, extended[(opcode >> 6) & 3])
    }
    case 0x4:
    case 0x5:
      return push(opcode)
    case 0xc:
    case 0xd:
      return pop(opcode)
    default:
      return undefined
  }
}

function call(pc: number, opcode: number, second: number): Instruction | undefined {
  if (opcode >> 11 !== 0b11110 || (second & 0xd000) !== 0xd000) return undefined
  const flips = ((~second & 0x2000) << 10) | ((~second & 0x800) << 11)
  const distance = (((opcode << 21) >> 9) | ((second & 0x7ff) << 1)) ^ flips
  return { cycles: 3, effect: setRegister(LR, pc + 5), jumpsTo: (pc + 4 + distance) >>> 0 }
}
