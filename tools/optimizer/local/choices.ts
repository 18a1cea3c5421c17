// Sets a local to one of two values with one jump instead of two.
//   unless c goto L; t = a; goto END; L: t = 0; END:  ->  t = 0; unless c goto END; t = a; END:
// The value set first must be a constant or a local, and nothing else there may read the local.
import { isConstant } from "../effects"
import { Op } from "../ops"
import { bytesOf } from "../size"
import { contains, type Fn, localOf, node, type Node } from "../tree"
import { skipLabels } from "./clean-jumps"
import { negated } from "./fold"

/** Run last: it hides the two values from the passes that follow jumps. */
export function shortenChoices(fn: Fn): void {
  const { body } = fn
  for (let at = 0; at + 5 < body.length; at++) {
    if (body[at].op !== Op.JumpUnless) continue
    const [branch, first, leave, label, second] = body.slice(at, at + 5)
    const { result } = first
    if (first.op !== Op.Assign || second.op !== Op.Assign || !result || second.result !== result)
      continue
    if (leave.op !== Op.Jump || branch.target !== label) continue
    if (!body.slice(at + 5, skipLabels(body, at + 5)).includes(leave.target!)) continue
    if (body.some((other) => other !== branch && other.target === label)) continue
    if ([branch, first, second].some((each) => contains(each, (part) => part.variable === result)))
      continue
    const [condition] = branch.operands
    const skipUnless = (test: Node): Node => node(Op.JumpUnless, branch.site, [test], leave)
    if (isSimple(second)) body.splice(at, 5, second, skipUnless(condition), first)
    else if (isSimple(first) && bytesOf(negated(condition)) <= bytesOf(condition))
      body.splice(at, 5, first, skipUnless(negated(condition)), second)
  }
}

function isSimple({ operands: [value] }: Node): boolean {
  return isConstant(value) || !!localOf(value)
}
