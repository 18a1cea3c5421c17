import { FIRST_LONG_OPERAND, Op } from "./ops"
import type { Fn, Node } from "./tree"

/** A function's entry in the table, and its padding on average. */
export const FUNCTION_OVERHEAD_BYTES = 18

export function isSmallInteger(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= -16 && (value as number) < 112
}

/** The bytes that a tree takes, supposing that each index is short. */
export function bytesOf(tree: Node): number {
  return tree.operands.reduce((sum, operand) => sum + bytesOf(operand), ownBytes(tree))
}

export function bodyBytes({ body }: Fn): number {
  return body.reduce((sum, statement) => sum + bytesOf(statement), 0)
}

function ownBytes({ op, value, variable, fn, target, result }: Node): number {
  if (op === Op.Label) return 0
  if (op === Op.SetField) return 3
  if (op === Op.Constant && typeof value === "number") {
    if (isSmallInteger(value)) return 1
    const isLong = Number.isInteger(value) && (value < 0 || value >= FIRST_LONG_OPERAND)
    return isLong ? 2 + Math.ceil(Math.log2(Math.abs(value) + 1) / 8) : 2
  }
  if (op === Op.Constant) return typeof value === "string" ? 2 : 1
  return value !== undefined || variable || fn || target || result ? 2 : 1
}
