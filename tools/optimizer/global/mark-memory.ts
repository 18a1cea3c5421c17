// Notes which locals can hold no buffer alive, and which calls allocate none. See image/release.ts.
import type { Facts } from "../analysis/facts"
import { isCall, type Module } from "../tree"

export function markLightLocals({ variables, memory }: Facts): void {
  for (const [variable, place] of variables) variable.isLight = !place.some(memory.isBulky)
}

export function markFrugalCalls({ functions }: Module, facts: Facts): void {
  const { memory } = facts
  const allocations = new Set(facts.allocations.map(({ node }) => node))
  for (const fn of functions) {
    const hasRival = memory.hasAllocatingRival(fn)
    for (const call of fn.body.filter(isCall)) {
      const callees = [...(facts.callees.get(call) ?? [])]
      const allocates = allocations.has(call) || callees.some((each) => memory.allocators.has(each))
      call.stable = !hasRival && !allocates
    }
  }
}
