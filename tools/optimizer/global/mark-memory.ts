// Notes which locals can hold no buffer alive, and which calls allocate none. See image/release.ts.
import type { Facts } from "../analysis/facts"
import type { Value } from "../analysis/values"
import { isCall, type Module } from "../tree"
import { lastingValues } from "./singletons"

export function markMemory({ functions }: Module, facts: Facts): void {
  const { heap, graph } = facts
  const lasting = lastingValues(facts)
  const bulky = new Set(heap.holders.filter(({ isBulky }) => isBulky))
  const isBulky = (value: Value): boolean =>
    bulky.has(value) || value.kind === "closure" || value.boundTo.some((each) => bulky.has(each))
  for (let size = -1; size < bulky.size;) {
    size = bulky.size
    for (const holder of heap.holders)
      if (!lasting.has(holder) && holder.contents.some(isBulky)) bulky.add(holder)
  }
  for (const [variable, place] of facts.variables) variable.isLight = !place.some(isBulky)

  const allocators = graph.withCallers(facts.allocations.map(({ fn }) => fn))
  const allocations = new Set(facts.allocations.map(({ node }) => node))
  for (const fn of functions) {
    // Any call may wait, and let another fiber allocate.
    const hasRival = graph.rivalsOf(fn).some((rival) => allocators.has(rival))
    for (const call of fn.body.filter(isCall)) {
      const callees = [...(facts.callees.get(call) ?? [])]
      call.stable =
        !hasRival && !allocations.has(call) && !callees.some((each) => allocators.has(each))
    }
  }
}
