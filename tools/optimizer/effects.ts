// What a tree can do, which decides whether it may be moved or dropped. An operation that is not
// listed here is taken to throw, and to read anything.
import { ARITHMETIC_OPS, Op } from "./ops"
import { contains, directCallee, isCall, type Node, type Variable } from "./tree"

/** Each gives the same whenever it is given the same. */
const TIMELESS = new Set([
  ...ARITHMETIC_OPS,
  ...[Op.Constant, Op.Bytes, Op.Function, Op.Closure, Op.Bind, Op.Abs, Op.TypeName],
  ...[Op.BuiltinObject, Op.Spec, Op.SpecPrototype],
])

// `Add` is not timeless, since adding a buffer to a string reads its bytes.
const CANNOT_THROW = new Set([
  ...TIMELESS,
  ...[Op.Add, Op.Load, Op.MathMember, Op.DsMember, Op.ObjectMember],
  ...[Op.Assign, Op.Store, Op.Return, Op.Label, Op.Jump, Op.JumpUnless],
  ...[Op.Try, Op.EndTry, Op.JumpOutOfTry, Op.Catch, Op.Finally],
])

const SETS_RESULT_REGISTER = new Set([
  ...[Op.Call, Op.CallSpread, Op.Delete, Op.Catch, Op.Finally],
  ...[Op.NewMap, Op.NewArray, Op.NewBuffer],
])

/** Whether this one operation, leaving its operands aside, can throw or panic. */
export function canFailItself({ op, safe }: Node): boolean {
  return !safe && !CANNOT_THROW.has(op)
}

export function canFail(tree: Node): boolean {
  return contains(tree, canFailItself)
}

/**
 * Whether this one operation must stay behind any that can fail: it can too, or it is safe, which
 * may be only because the earlier one did not fail.
 */
export function restsOnOrderItself({ op }: Node): boolean {
  return !CANNOT_THROW.has(op) && op !== Op.NewMap && op !== Op.NewArray
}

export function restsOnOrder(tree: Node): boolean {
  return contains(tree, restsOnOrderItself)
}

/** Whether an expression's value depends on more than the function's own locals. */
export function readsState(tree: Node): boolean {
  return contains(
    tree,
    ({ op, stable, variable }) =>
      !stable && (op === Op.Load ? variable!.kind !== "local" : !TIMELESS.has(op)),
  )
}

/** Whether a statement can change anything but a local, or go anywhere but on. */
export function hasEffect({ op }: Node): boolean {
  return op !== Op.Assign && op !== Op.NewMap && op !== Op.NewArray
}

/** The VM leaves these statements' results in its one register, `ret_val`. */
export function setsRegister({ op }: Node): boolean {
  return SETS_RESULT_REGISTER.has(op)
}

/** Whether an expression has one value, in every function and at every time. */
export function isConstant({ op }: Node): boolean {
  return op === Op.Constant || op === Op.Bytes || op === Op.Function || op === Op.BuiltinObject
}

/** Whether a statement may need much free memory, or wait while another fiber does. */
export function needsRoom(statement: Node): boolean {
  return (isCall(statement) && !statement.stable) || allocatesInPlace(statement)
}

/** Whether a local may keep much memory in use for longer than the source did. */
export function mayLinger(local: Variable | undefined): boolean {
  return local?.kind === "local" && !!local.borrowed && !local.isLight
}

export function allocatesInPlace(tree: Node): boolean {
  return contains(tree, ({ allocates }) => allocates)
}

/** Whether this may call a builtin that uses an operand while only its caller keeps that alive. */
export function leansOnCaller(statement: Node): boolean {
  if (!isCall(statement) || statement.guardsOperands) return false
  // No program can replace the functions of `Object`, and none of them waits.
  return statement.operands[0].op !== Op.ObjectMember && !directCallee(statement)
}

export function heightOf({ operands }: Node): number {
  return 1 + operands.reduce((most, each) => Math.max(most, heightOf(each)), 0)
}

export function stackDepth({ op, operands }: Node): number {
  // These two may push a name, or a closure's level, that is not among their operands.
  const first = op === Op.SetField || op === Op.Store ? 1 : 0
  return operands.reduce((most, each, at) => Math.max(most, first + at + stackDepth(each)), 1)
}
