// Drops a value that nothing reads.
//   t = a + 1; return 0  ->  return 0
// Whatever part of it can throw is still evaluated.
import type { Liveness } from "../control-flow"
import { canFailItself } from "../effects"
import { Op } from "../ops"
import { assign, type Fn, localOf, type Node } from "../tree"

export function removeDeadStores(fn: Fn, liveness: () => Liveness): boolean {
  const live = liveness()
  let changed = false
  fn.body = fn.body.flatMap((statement, at) => {
    const { op, operands, result } = statement
    const copiesItself = op === Op.Assign && localOf(operands[0]) === result
    if (result && live.isLiveAfter(at, result) && !copiesItself) return statement
    // In the source, this store let go of what the local held before.
    if (result && !copiesItself) result.borrowed = true
    statement.result = undefined
    const isPure = op === Op.Assign || op === Op.NewMap || op === Op.NewArray
    if (!isPure || (op === Op.Assign && canFailItself(operands[0]))) return statement
    changed = true
    return operands.flatMap(checksIn)
  })
  return changed
}

/** Statements that throw whenever this expression would. */
export function checksIn(tree: Node): Node[] {
  return canFailItself(tree) ? [assign(undefined, tree)] : tree.operands.flatMap(checksIn)
}
