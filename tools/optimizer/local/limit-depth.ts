// The VM's stack holds 16 values, and naming a method outright can make a statement need one more.
// Expressions have no effects, so a deep one can be worked out first, into a temporary.
import { stackDepth } from "../effects"
import { MAX_STACK_DEPTH } from "../ops"
import { assign, type Fn, load, type Node, temporary } from "../tree"

export function limitDepth(fn: Fn): void {
  fn.body = fn.body.flatMap((statement) => [...spillsFrom(statement), statement])
}

function spillsFrom(tree: Node): Node[] {
  if (stackDepth(tree) <= MAX_STACK_DEPTH) return []
  return tree.operands.flatMap((operand, at) => {
    if (operand.operands.length === 0) return []
    const local = temporary()
    tree.operands[at] = load(local, operand.site)
    return [...spillsFrom(operand), assign(local, operand)]
  })
}
