// Thumb's instructions that set flags.
import { At } from "./layout"
import { type Instruction, Local, register, setRegister } from "./state"
import * as w from "./wasm"

const [LEFT, RIGHT, RESULT] = [Local.Left, Local.Right, Local.Result].map(w.get)
const CARRY = w.load(At.Carry)
const DISCARD = -1

const signOf = (value: w.Value): w.Value => w.shiftRight(value, 31)
const bitOf = (value: w.Value, index: w.Value): w.Value => w.and(w.shiftRight(value, index), 1)

/** A result and its flags, in terms of LEFT and RIGHT. */
interface Operation {
  result: w.Value
  carry?: w.Value
  overflow?: w.Value
}

const ADD = {
  result: w.add(LEFT, RIGHT),
  carry: w.below(RESULT, LEFT),
  overflow: signOf(w.and(w.xor(LEFT, RESULT), w.xor(RIGHT, RESULT))),
}
const SUBTRACT = {
  result: w.subtract(LEFT, RIGHT),
  carry: w.atLeast(LEFT, RIGHT),
  overflow: signOf(w.and(w.xor(LEFT, RIGHT), w.xor(LEFT, RESULT))),
}
const ADD_WITH_CARRY = {
  ...ADD,
  result: w.add(ADD.result, CARRY),
  carry: w.select(w.atLeast(LEFT, RESULT), ADD.carry, CARRY),
}
const SUBTRACT_WITH_CARRY = {
  ...SUBTRACT,
  result: w.subtract(SUBTRACT.result, w.isZero(CARRY)),
  carry: w.select(SUBTRACT.carry, w.above(LEFT, RIGHT), CARRY),
}

/** A shift by zero keeps the carry. */
function shift(result: w.Value, lastBitOut: w.Value): Operation {
  return { result, carry: w.select(lastBitOut, CARRY, RIGHT) }
}

const zeroBeyond = (limit: number, value: w.Value): w.Value =>
  w.select(0, value, w.above(RIGHT, limit))
const atMost31 = (value: w.Value): w.Value => w.select(31, value, w.above(value, 31))
const SHIFT_LEFT = shift(
  zeroBeyond(31, w.shiftLeft(LEFT, RIGHT)),
  zeroBeyond(32, bitOf(LEFT, w.subtract(32, RIGHT))),
)
const SHIFT_RIGHT = shift(
  zeroBeyond(31, w.shiftRight(LEFT, RIGHT)),
  zeroBeyond(32, bitOf(LEFT, w.subtract(RIGHT, 1))),
)
const SHIFT_RIGHT_SIGNED = shift(
  w.shiftRightSigned(LEFT, atMost31(RIGHT)),
  bitOf(LEFT, atMost31(w.subtract(RIGHT, 1))),
)
const ROTATE = shift(w.rotateRight(LEFT, RIGHT), signOf(RESULT))
const MOVE = { result: RIGHT }
const AND = { result: w.and(LEFT, RIGHT) }

function apply(operation: Operation, to: number, left: w.Value, right: w.Value): Instruction {
  const { result, carry, overflow } = operation
  const effect = [
    w.set(Local.Left, left),
    w.set(Local.Right, right),
    w.set(Local.Result, result),
    w.store(At.Negative, 0, RESULT),
    w.store(At.NonZero, 0, RESULT),
    carry === undefined ? [] : w.store(At.Carry, 0, carry),
    overflow === undefined ? [] : w.store(At.Overflow, 0, overflow),
    to === DISCARD ? [] : setRegister(to, RESULT),
  ]
  return { cycles: 1, effect }
}

export function compare(left: w.Value, right: w.Value): Instruction {
  return apply(SUBTRACT, DISCARD, left, right)
}

/** Takes the opcodes below 0x4400. */
export function translateArithmetic(opcode: number): Instruction {
  const [low, middle, high] = [opcode & 7, (opcode >> 3) & 7, (opcode >> 8) & 7]
  const [distance, constant] = [(opcode >> 6) & 31, opcode & 0xff]
  switch (opcode >> 11) {
    case 0:
      return apply(distance ? SHIFT_LEFT : { result: LEFT }, low, register(middle), distance)
    case 1:
      return apply(SHIFT_RIGHT, low, register(middle), distance || 32)
    case 2:
      return apply(SHIFT_RIGHT_SIGNED, low, register(middle), distance || 32)
    case 3: {
      const right = opcode & 0x400 ? distance & 7 : register(distance & 7)
      return apply(opcode & 0x200 ? SUBTRACT : ADD, low, register(middle), right)
    }
    case 4:
      return apply(MOVE, high, 0, constant)
    case 5:
      return compare(register(high), constant)
    case 6:
      return apply(ADD, high, register(high), constant)
    case 7:
      return apply(SUBTRACT, high, register(high), constant)
    default:
      return apply(...betweenRegisters(low, register(middle))[distance & 15])
  }
}

function betweenRegisters(to: number, right: w.Value): Parameters<typeof apply>[] {
  const left = register(to)
  const distance = w.and(right, 0xff)
  return [
    [AND, to, left, right],
    [{ result: w.xor(LEFT, RIGHT) }, to, left, right],
    [SHIFT_LEFT, to, left, distance],
    [SHIFT_RIGHT, to, left, distance],
    [SHIFT_RIGHT_SIGNED, to, left, distance],
    [ADD_WITH_CARRY, to, left, right],
    [SUBTRACT_WITH_CARRY, to, left, right],
    [ROTATE, to, left, distance],
    [AND, DISCARD, left, right],
    [SUBTRACT, to, 0, right],
    [SUBTRACT, DISCARD, left, right],
    [ADD, DISCARD, left, right],
    [{ result: w.or(LEFT, RIGHT) }, to, left, right],
    [{ result: w.multiply(LEFT, RIGHT) }, to, left, right],
    [AND, to, left, w.xor(right, -1)],
    [MOVE, to, 0, w.xor(right, -1)],
  ]
}

/** Whether a conditional branch is taken. Each odd condition is the opposite of the one before. */
export function condition(code: number): w.Value {
  const [negative, overflow] = [signOf(w.load(At.Negative)), w.load(At.Overflow)]
  const nonZero = w.differ(w.load(At.NonZero), 0)
  const notLess = w.equal(negative, overflow)
  const holds = [
    w.isZero(nonZero),
    CARRY,
    negative,
    overflow,
    w.and(CARRY, nonZero),
    notLess,
    w.and(notLess, nonZero),
  ][code >> 1]
  return code & 1 ? w.isZero(holds) : holds
}
