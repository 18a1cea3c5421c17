// Removes code that nothing reaches, and jumps that go nowhere or only to another jump.
//   unless c goto A; goto B; A:  ->  unless !c goto B
// The jumps that enter and leave a `try` keep their targets, which the VM checks.
import { labelPositions, successorsOf } from "../control-flow"
import { Op } from "../ops"
import { bytesOf } from "../size"
import { assign, become, copyOf, type Fn, jump, type Node } from "../tree"
import { isPlainConstant, negated } from "./fold"

/** A `return` this short is no longer than a jump to it. */
const SHORT_RETURN_BYTES = 2

export function cleanJumps(fn: Fn): boolean {
  let changed = false
  while (shortenJumps(fn) + removeUnreached(fn) > 0) changed = true
  return changed
}

/** The position of the first statement from `at` on that is not a label. */
export function skipLabels(body: Node[], at: number): number {
  while (body[at]?.op === Op.Label) at++
  return at
}

function shortenJumps(fn: Fn): number {
  const { body } = fn
  const labels = labelPositions(body)
  const landing = (label: Node): number => skipLabels(body, labels.get(label)!)
  const dropped = new Set<Node>()
  let changes = 0
  body.forEach((statement, at) => {
    const { op, operands, site } = statement
    if ((op !== Op.Jump && op !== Op.JumpUnless) || dropped.has(statement)) return
    const next = body[at + 1]
    const end = landing(statement.target!)
    const onward = body[end].op === Op.Jump ? body[end].target! : body[end - 1]
    const isRing = body[end].op === Op.Jump && body[landing(onward)].op === Op.Jump && end <= at
    if (onward !== statement.target && !isRing && !dropped.has(body[end])) statement.target = onward
    else if (end === skipLabels(body, at + 1)) {
      if (op === Op.Jump) dropped.add(statement)
      else become(statement, assign(undefined, operands[0]))
    } else if (op === Op.Jump) {
      if (body[end].op !== Op.Return || bytesOf(body[end]) > SHORT_RETURN_BYTES) return
      if (body[at - 1]?.op === Op.JumpUnless) return
      become(statement, copyOf(body[end]))
    } else if (isPlainConstant(operands[0])) {
      if (operands[0].value) dropped.add(statement)
      else become(statement, jump(statement.target!, site))
    } else if (next.op === Op.Jump && end === skipLabels(body, at + 2)) {
      Object.assign(statement, { operands: [negated(operands[0])], target: next.target })
      dropped.add(next)
    } else return
    changes++
  })
  fn.body = body.filter((statement) => !dropped.has(statement))
  return changes
}

function removeUnreached(fn: Fn): number {
  const { body } = fn
  const successors = successorsOf(body)
  const reached = new Set([0])
  for (const at of reached) for (const next of successors[at]) reached.add(next)
  const targets = new Set([...reached].map((at) => body[at].target))
  fn.body = body.filter((each, at) => (each.op === Op.Label ? targets.has(each) : reached.has(at)))
  return body.length - fn.body.length
}
