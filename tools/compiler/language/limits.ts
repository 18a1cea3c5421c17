// The compiler lets through some things for which the VM would refuse or stop the whole program.
import type { Emitter, Writer } from "../internals"

const MAX_STACK_DEPTH = 16

/** Below this the VM's arithmetic gives 0. */
const SMALLEST_NUMBER = 2 ** -1022

/** Half an emoji, and the two codes that Unicode sets aside. */
const NOT_A_CHARACTER = /[\p{Surrogate}\ufffe\uffff]/gu

/** What the VM holds in place of a constant, which is nearly always the same. */
export function storable<Constant>(value: Constant): Constant {
  if (typeof value === "string") return value.replace(NOT_A_CHARACTER, "\ufffd") as Constant
  const isTiny = typeof value === "number" && value !== 0 && Math.abs(value) < SMALLEST_NUMBER
  return isTiny ? (0 as Constant) : value
}

export function limits(plain: Emitter): Partial<Emitter> {
  const guarded = new Set<Writer>()
  return {
    addFloat: (value) => plain.addFloat(storable(value)),
    addString: (text) => plain.addString(storable(text)),
    withProcedure(procedure, work) {
      if (!guarded.has(procedure.writer)) guardStack(procedure.writer)
      guarded.add(procedure.writer)
      plain.withProcedure(procedure, work)
    },
  }
}

/** The compiler fits each operand to the stack, but forgets those that lie under it. */
function guardStack(writer: Writer): void {
  const emitStmt = writer.emitStmt.bind(writer)
  writer.emitStmt = (opcode, ...operands): void => {
    operands.forEach((operand, under) => {
      if (under + operand.maxstack > MAX_STACK_DEPTH) writer.spillValue(operand)
    })
    emitStmt(opcode, ...operands)
  }
}
