// Notes which locals hold little memory, and what may allocate much. See image/release.ts.
import type { Facts } from "../analysis/facts"
import type { Value } from "../analysis/values"
import { isCall, type Module, type Node, walkBody } from "../tree"

export function markLightLocals({ variables, memory }: Facts): void {
  for (const [variable, place] of variables) variable.isLight = !place.some(memory.isBulky)
}

export function markFrugalCalls({ functions }: Module, facts: Facts): void {
  const { memory } = facts
  const { allocations } = memory
  for (const each of allocations) each.allocates = !isCall(each)
  for (const fn of functions) {
    walkBody(fn, (each) => (each.weight = weightOf(each, facts)))
    const hasRival = memory.hasAllocatingRival(fn)
    for (const call of fn.body.filter(isCall)) {
      const callees = [...(facts.callees.get(call) ?? [])]
      const allocates = allocations.has(call) || callees.some((each) => memory.allocators.has(each))
      call.stable = !hasRival && !allocates
    }
  }
}

function weightOf(expression: Node, facts: Facts): Node["weight"] {
  const { heap, memory } = facts
  const isOffHeap = (value: Value): boolean =>
    value === heap.scalar || value === heap.nullish || value === heap.literalBytes
  if (facts.allAre(expression, isOffHeap)) return "none"
  return facts.allAre(expression, (value) => !memory.isBulky(value)) ? "light" : undefined
}
