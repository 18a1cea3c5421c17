// Moves the fields of an object that is made only once into globals, which need no lookup.
//   this.stage.display.patchDepth++  ->  patchDepth++
// Every use of the field must be on that object alone, never on null or undefined, and by name.
// A global is never freed, so a field that may hold much moves only if its object lasts anyway.
import type { Facts } from "../analysis/facts"
import { methodOf } from "../analysis/world"
import type { Kind, Place, Value } from "../analysis/values"
import { canFail } from "../effects"
import { assign, load, type Module, type Node, type Variable, walk } from "../tree"
import { rewriteNodes, rewriteStatements } from "./rewrite"

const WEIGHTLESS = new Set<Kind>(["nullish", "scalar", "text", "function", "builtin"])

export function promoteSingletonFields({ functions }: Module, facts: Facts): void {
  // Reading a field binds a function to its object, and reading a global does not.
  const showsBinding = (value: Value): boolean => facts.showsBinding(value)
  const lasting = lastingValues(facts)
  const globals = new Map<Node, Variable>()
  for (const object of facts.heap.holders) {
    if (!facts.heap.isPlain(object) || !facts.graph.isSingleton(object)) continue
    for (const [name, place] of object.fields) {
      const uses = [...place.reads, ...place.writes].map(({ node }) => node)
      const isOwn = ({ operands: [holder] }: Node): boolean =>
        facts.valuesOf(holder).only() === object && !canFail(holder)
      const isHeavy = place.some((value) => holdsMemory(value) && !lasting.has(value))
      if (methodOf(object.fn, name) || place.some(showsBinding) || !uses.every(isOwn)) continue
      if (isHeavy && !lasting.has(object)) continue
      const global: Variable = { kind: "global", borrowed: true }
      for (const use of uses) globals.set(use, global)
    }
  }
  rewriteStatements(functions, (old) =>
    globals.has(old) ? [assign(globals.get(old), old.operands[1], old.site)] : undefined,
  )
  rewriteNodes(functions, (old) =>
    globals.has(old) ? { ...load(globals.get(old)!, old.site), stable: old.stable } : undefined,
  )
}

export function holdsMemory({ kind }: Value): boolean {
  return !WEIGHTLESS.has(kind)
}

/**
 * Singletons that a global holds for good. Or else the objects made all along point to them, and
 * the program's last call is given them.
 */
export function lastingValues(facts: Facts): Set<Value> {
  const { heap, variables, graph } = facts
  const lasting = new Set<Value>()
  const hold = (place: Place): void => {
    const objects = [...place.values].filter((value) => graph.isSingleton(value))
    if (place.isStable && objects.length === 1) lasting.add(objects[0])
  }
  for (const holder of heap.holders) if (!graph.isSingleton(holder)) holder.fields.forEach(hold)
  const atEnd = new Set<Value>()
  for (const call of graph.finalCalls())
    walk(call, (each) => facts.valuesOf(each).values.forEach((value) => atEnd.add(value)))
  for (const object of lasting) if (!atEnd.has(object)) lasting.delete(object)
  for (const [{ kind }, place] of variables) if (kind === "global") hold(place)
  for (const object of lasting) object.fields.forEach(hold)
  return lasting
}
