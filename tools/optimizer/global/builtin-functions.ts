// Looks the runtime's functions up once, at the start, instead of at each call.
//   Math.min(a, b)  ->  min(a, b), where min is a global
// Not if the program ever assigns to a member of that name on `Math`, `ds` or `Buffer`.
import type { Facts } from "../analysis/facts"
import { runtimeNameOf } from "../analysis/runtime"
import { Op } from "../ops"
import { append, assign, become, copyOf, load, type Module, type Node } from "../tree"
import { isCall, type Variable } from "../tree"

const MIN_CALLS = 2

/** This hides which function each call reaches, so the program cannot be analysed again. */
export function hoistBuiltinFunctions({ functions }: Module, { heap }: Facts): void {
  const { Math, ds, Buffer } = heap.runtime
  const isUnchanged = (name: string): boolean =>
    [Math, ds, Buffer].every(({ isOpen, fields }) => !isOpen && !fields.get(name)?.writes.length)
  const lookups = new Map<string, Node[]>()
  for (const { operands } of functions.flatMap(({ body }) => body.filter(isCall))) {
    const [callee] = operands
    const { op, value } = callee
    const holder = op === Op.Field ? callee.operands[0] : undefined
    const isFixed = holder
      ? runtimeNameOf(holder) === "Buffer" && value === "alloc"
      : op === Op.MathMember || op === Op.DsMember
    if (isFixed && isUnchanged(value as string)) append(lookups, [op, value].join(), callee)
  }
  for (const callees of lookups.values()) {
    if (callees.length < MIN_CALLS) continue
    const global: Variable = { kind: "global" }
    functions[0].body.unshift(assign(global, copyOf(callees[0])))
    for (const callee of callees) become(callee, { ...load(global, callee.site), stable: true })
  }
}
