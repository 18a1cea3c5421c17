// Skips the test of a local whose truth is known on the way to it, from a constant or a test before.
//   unless t goto L; ...; L: unless t goto END  ->  unless t goto END; ...; L: unless t goto END
import { holdsOnEveryPath, labelPositions } from "../control-flow"
import { Op } from "../ops"
import { append, type Fn, jump, node, type Node, type Variable } from "../tree"
import { skipLabels } from "./clean-jumps"
import { isPlainConstant } from "./fold"
import { testOf } from "./thread-jumps"

export function skipKnownTests(fn: Fn): boolean {
  const { body } = fn
  const tests = body.map(testOf)
  /** For each tested local, the bit that says "false". The next one up says "true". */
  const falseBits = new Map<Variable | undefined, bigint>()
  for (const test of tests)
    if (test && !falseBits.has(test.local)) falseBits.set(test.local, 4n ** BigInt(falseBits.size))
  if (falseBits.size === 0) return false
  const bit = (local: Variable | undefined, truth: boolean): bigint =>
    (falseBits.get(local) ?? 0n) << (truth ? 1n : 0n)
  const along = (bits: bigint, from: number, to: number): bigint => {
    const { op, operands, result, target } = body[from]
    const test = tests[from]
    if (test && body[from + 1] !== target)
      return bits | bit(test.local, test.jumpsIf === (to !== from + 1))
    if (!falseBits.has(result)) return bits
    bits &= ~(bit(result, true) | bit(result, false))
    const isFixed = op === Op.Assign && isPlainConstant(operands[0])
    return isFixed ? bits | bit(result, !!operands[0].value) : bits
  }
  const known = holdsOnEveryPath(body, along)

  const labels = labelPositions(body)
  const added = new Map<number, Node[]>()
  /** Where control goes from `to`, if that is a test that these bits decide. */
  const shortcut = (bits: bigint, to: number): Node | undefined => {
    const at = skipLabels(body, to)
    const test = tests[at]
    if (!test || !(bits & (bit(test.local, true) | bit(test.local, false)))) return undefined
    if (bits & bit(test.local, test.jumpsIf)) return body[at].target
    const label = node(Op.Label, body[at].site)
    append(added, at, label)
    return label
  }
  const targets = new Map<Node, Node>()
  const jumpsAfter = new Map<number, Node>()
  body.forEach((statement, from) => {
    const { op, target, site } = statement
    const bits = known[from]
    if (bits === undefined || op === Op.Label) return
    const to = labels.get(target!)!
    // Only forwards, so that this ends.
    if ((op === Op.Jump || op === Op.JumpUnless) && to > from) {
      const onward = shortcut(along(bits, from, to), to)
      if (onward) targets.set(statement, onward)
    }
    const onward =
      op !== Op.Jump && op !== Op.Return && shortcut(along(bits, from, from + 1), from + 1)
    if (onward) jumpsAfter.set(from, jump(onward, site))
  })
  for (const [statement, target] of targets) statement.target = target
  fn.body = body.flatMap((statement, at) => [
    statement,
    ...(jumpsAfter.has(at) ? [jumpsAfter.get(at)!] : []),
    ...(added.get(at) ?? []),
  ])
  return targets.size + jumpsAfter.size > 0
}
