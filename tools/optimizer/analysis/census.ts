// Which values may stand for many objects at one time: whatever an array, a table, a chain of any
// length or another fiber leads to through fields, unless each statement that makes it runs once.
// A function in an array leads on to what it keeps. One in a field is not followed: every scene
// of a game would count as many, as its menu's actions keep it.
import { append, type Fn, type Variable, walkBody } from "../tree"
import type { Facts } from "./facts"
import type { Value } from "./values"

export function mayBeMany(facts: Facts): Set<Value> {
  const { background, graph, heap } = facts
  const inBackground = new Set([...background].flatMap((root) => [...graph.withCallees(root)]))
  const items = new Set(
    heap.holders.flatMap(({ elements, anyField }) => [...elements.values, ...anyField.values]),
  )
  const collected = new Set([
    ...[...items].flatMap((item) => [item, ...item.boundTo.values]),
    ...[...items].flatMap((item) => (item.isCode() ? valuesInFrames(item.fn!.parent, facts) : [])),
    ...[...inBackground].flatMap((fn) => valuesInFrames(fn, facts)),
  ])
  const holders = new Map<Value, Value[]>()
  for (const holder of heap.holders)
    for (const held of holder.contents.values) append(holders, held, holder)
  const isMadeOnce = ({ births }: Value): boolean =>
    births.length > 0 && births.every((birth) => graph.happensOnce(birth))
  // What can lead back to its own sort is never struck off.
  const many = new Set(heap.holders.filter((each) => !isMadeOnce(each)))
  for (let size = Infinity; many.size < size;) {
    size = many.size
    for (const each of many)
      if (!collected.has(each) && !holders.get(each)?.some((holder) => many.has(holder)))
        many.delete(each)
  }
  return many
}

/** What this function's frame may hold, and those of the functions around it. */
function valuesInFrames(fn: Fn | undefined, facts: Facts): Value[] {
  if (!fn) return []
  const own = new Set<Variable | undefined>(fn.parameters)
  walkBody(fn, ({ result, variable }) => own.add(variable?.owner === fn ? variable : result))
  const values = [...own].flatMap((each) => [...(facts.variables.get(each!)?.values ?? [])])
  return [...values, ...valuesInFrames(fn.parent, facts)]
}
