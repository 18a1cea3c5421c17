// Tests or returns a value where it is made. The compiler builds `a && b`, `a || b` and
// `c ? a : b` in a temporary, even where they only decide a jump or are returned.
//   t = b; L: unless t goto END  ->  unless b goto END
// A value moves into the test only if the test was its last use.
import { labelPositions, type Liveness } from "../control-flow"
import { Op } from "../ops"
import { append, type Fn, jump, localOf, node, type Node, type Variable } from "../tree"
import { skipLabels } from "./clean-jumps"
import { negated } from "./fold"

/** The local that a statement tests, and whether it jumps when that is truthy. */
export function testOf({ op, operands }: Node): { local: Variable; jumpsIf: boolean } | undefined {
  if (op !== Op.JumpUnless) return undefined
  const jumpsIf = operands[0].op === Op.Not
  const local = localOf(jumpsIf ? operands[0].operands[0] : operands[0])
  return local && { local, jumpsIf }
}

export function threadJumps(fn: Fn, liveness: () => Liveness): boolean {
  const { body } = fn
  if (!body.some(({ op }) => op === Op.Label)) return false
  const labels = labelPositions(body)
  const replaced = new Map<number, Node[]>()
  const labelsAfter = new Map<number, Node[]>()
  const labelAfter = (at: number): Node => {
    const label = node(Op.Label, body[at].site)
    append(labelsAfter, at, label)
    return label
  }

  body.forEach((statement, at) => {
    const { op, operands, result, site } = statement
    if (op !== Op.Assign || !result) return
    let end = skipLabels(body, at + 1)
    if (body[end].op === Op.Jump) end = skipLabels(body, labels.get(body[end].target!)!)
    if (end === at + 1) return
    const [value] = operands
    const later = testOf(body[end])
    if (body[end].op === Op.Return && localOf(body[end].operands[0]) === result) {
      replaced.set(at, [node(Op.Return, site, [value])])
    } else if (later?.local === result && !liveness().isLiveAfter(end, result)) {
      const condition = later.jumpsIf ? negated(value) : value
      const branch = node(Op.JumpUnless, site, [condition], { target: body[end].target })
      replaced.set(at, [branch, jump(labelAfter(end), site)])
    }
    // In the source, this store let go of what the local held before.
    if (replaced.has(at)) result.borrowed = true
  })
  fn.body = body.flatMap((statement, at) => [
    ...(replaced.get(at) ?? [statement]),
    ...(labelsAfter.get(at) ?? []),
  ])
  return replaced.size > 0
}
