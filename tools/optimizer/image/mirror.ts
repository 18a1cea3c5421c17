// Copies a parameter to the result register before a run of statements that read it often, since
// the register loads in one byte less.
//   this.a = 0; this.b = 0; ...  ->  register = this; register.a = 0; register.b = 0; ...
// Not where the register is in use, nor in a `@hot` function, for which the copy is one more step.
import { Liveness } from "../control-flow"
import { allocatesInPlace, mayLinger, setsRegister } from "../effects"
import { Op } from "../ops"
import { assign, type Fn, load, localOf, type Node, temporary, type Variable, walk } from "../tree"
import { REGISTER, type Slots } from "./slots"

const COPY_BYTES = 3

/** The writer of the code then reads the register for as long as it holds the same. */
export function mirrorParameters(fn: Fn, slots: Slots): void {
  if (fn.isHot || fn.tryDepth) return
  const { body } = fn
  const live = new Liveness(fn)
  const isInRegister = (local: Variable | undefined): boolean => slots.of.get(local!) === REGISTER
  // Its slot keeps it to the end anyway, so the register keeps nothing longer.
  const isLasting = (parameter: Variable): boolean =>
    parameter.kind === "local" &&
    !mayLinger(parameter) &&
    !body.some(({ result }) => result && slots.of.get(result) === slots.of.get(parameter))
  const candidates = fn.parameters.filter(isLasting)
  const endsRun = (each: Node): boolean =>
    each.op === Op.Label ||
    setsRegister(each) ||
    allocatesInPlace(each) ||
    (each.op === Op.Assign && (!each.result || isInRegister(each.result)))
  fn.body = []
  for (let at = 0; at < body.length;) {
    if (body[at].op === Op.Label || live.members(live.before[at]).some(isInRegister)) {
      fn.body.push(body[at++])
      continue
    }
    const last = body.findIndex((each, end) => end >= at && endsRun(each))
    const run = body.slice(at, last < 0 ? undefined : last + 1)
    const [best] = candidates.toSorted((a, b) => readsOf(b, run) - readsOf(a, run))
    // The register may be standing in for the last call's result already.
    if (best && readsOf(best, run) > COPY_BYTES + readsOf(body[at - 1]?.result, run)) {
      const copy = temporary()
      slots.of.set(copy, REGISTER)
      fn.body.push(assign(copy, load(best, body[at].site)))
    }
    fn.body.push(...run)
    at += run.length
  }
}

function readsOf(local: Variable | undefined, run: Node[]): number {
  let count = 0
  for (const statement of run)
    walk(statement, (each) => (count += Number(!!local && localOf(each) === local)))
  return count
}
