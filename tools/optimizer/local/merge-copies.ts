// Gives a local and its copy one name, where `propagate.ts` cannot as both are set more than once.
//   t = a; if (!t) t = b; r = t  ->  r = a; if (!r) r = b
// The copy must be the last use of its source, and neither may be set while the other is live.
import type { Liveness } from "../control-flow"
import { Op } from "../ops"
import { type Fn, localOf, type Node, type Variable, walkBody } from "../tree"

export function mergeCopies(fn: Fn, liveness: () => Liveness): boolean {
  const sourceOf = ({ op, operands, result }: Node): Variable | undefined => {
    const source = op === Op.Assign && result ? localOf(operands[0]) : undefined
    return source !== result && !fn.parameters.includes(source!) ? source : undefined
  }
  if (!fn.body.some(sourceOf)) return false
  const live = liveness()
  const liveWhenSet = new Map<Variable | undefined, bigint>()
  fn.body.forEach(({ result }, at) =>
    liveWhenSet.set(result, (liveWhenSet.get(result) ?? 0n) | live.after[at]),
  )
  const renamed = new Map<Variable | undefined, Variable>()
  const involved = new Set<Variable>()
  for (const statement of fn.body) {
    const [source, copy] = [sourceOf(statement), statement.result!]
    if (!source || involved.has(source) || involved.has(copy)) continue
    if ((liveWhenSet.get(source) ?? 0n) & live.bit(copy)) continue
    if (liveWhenSet.get(copy)! & live.bit(source)) continue
    renamed.set(source, copy)
    involved.add(source).add(copy)
    copy.borrowed ||= source.borrowed
    copy.isLight &&= source.isLight
  }
  fn.body = fn.body.filter((each) => !each.result || renamed.get(sourceOf(each)) !== each.result)
  walkBody(fn, (each) => {
    each.variable = renamed.get(each.variable) ?? each.variable
    each.result = renamed.get(each.result) ?? each.result
  })
  return renamed.size > 0
}
