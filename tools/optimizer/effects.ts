// What a tree can do, which decides whether it may be moved or dropped.
import { Op } from "./ops"
import { contains, type Node } from "./tree"

const CAN_THROW = new Set([
  ...[Op.Field, Op.Index, Op.LoadBuffer, Op.New, Op.InstanceOf, Op.Call, Op.CallSpread],
  ...[Op.SetField, Op.SetIndex, Op.StoreBuffer, Op.Delete, Op.Throw, Op.Rethrow],
  ...[Op.NewMap, Op.NewArray, Op.NewBuffer],
])

// Adding a buffer to a string reads its bytes.
const READS_STATE = new Set([
  ...[Op.Field, Op.Index, Op.LoadBuffer, Op.InstanceOf, Op.Add],
  ...[Op.MathMember, Op.DsMember, Op.ObjectMember],
])

const SETS_RESULT_REGISTER = new Set([
  ...[Op.Call, Op.CallSpread, Op.Delete, Op.Catch, Op.Finally],
  ...[Op.NewMap, Op.NewArray, Op.NewBuffer],
])

/** Whether this one operation, leaving its operands aside, can throw or panic. */
export function canFailItself({ op, safe }: Node): boolean {
  return !safe && CAN_THROW.has(op)
}

export function canFail(tree: Node): boolean {
  return contains(tree, canFailItself)
}

/** Whether an expression's value depends on more than the function's own locals. */
export function readsState(tree: Node): boolean {
  return contains(
    tree,
    ({ op, stable, variable }) =>
      !stable && (op === Op.Load ? variable!.kind !== "local" : READS_STATE.has(op)),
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

export function stackDepth({ op, operands }: Node): number {
  // These two may push a name, or a closure's level, that is not among their operands.
  const first = op === Op.SetField || op === Op.Store ? 1 : 0
  return operands.reduce((most, each, at) => Math.max(most, first + at + stackDepth(each)), 1)
}
