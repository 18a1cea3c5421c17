// Marks the reads of a local at which it cannot be null or undefined: it has just passed a test,
// or a member of it has been used, which would otherwise have thrown.
import { holdsOnEveryPath, LocalSets } from "../control-flow"
import { Op } from "../ops"
import { type Fn, localOf, type Node, type Variable, walk } from "../tree"

const USES_MEMBER = new Set([Op.Field, Op.SetField, Op.Index, Op.SetIndex])

/** Tidying gives a changed function a new body. */
const marked = new WeakSet<Node[]>()

export function markPresentLocals({ body }: Fn): void {
  if (marked.has(body)) return
  marked.add(body)
  const sets = new LocalSets()
  const used = body.map((statement) => {
    let bits = 0n
    walk(statement, ({ op, operands }) => {
      if (USES_MEMBER.has(op)) bits |= sets.bit(localOf(operands[0]))
    })
    return bits
  })
  const present = holdsOnEveryPath(body, (bits, from, to) => {
    const { op, operands, result } = body[from]
    if (op === Op.JumpUnless && body[from + 1] !== body[from].target)
      bits |= sets.bit(presentIf(operands[0], to === from + 1))
    const copiesPresent = op === Op.Assign && bits & sets.bit(localOf(operands[0]))
    bits |= used[from]
    return copiesPresent ? bits | sets.bit(result) : bits & ~sets.bit(result)
  })
  body.forEach((statement, at) =>
    walk(statement, (each) => {
      if ((present[at] ?? 0n) & sets.bit(localOf(each))) each.safe = true
    }),
  )
}

/** The local that is present if a condition comes out this way. */
function presentIf(condition: Node, holds: boolean): Variable | undefined {
  const [operand] = condition.operands
  if (condition.op === Op.Not) return presentIf(operand, !holds)
  if (condition.op === Op.IsNullish) return holds ? undefined : localOf(operand)
  return holds ? localOf(condition) : undefined
}
