// Moves the fields of an object that is made only once into globals, which need no lookup.
//   this.stage.display.patchDepth++  ->  patchDepth++
// Every use of the field must be on that object alone, never on null or undefined, and by name.
// A global is never freed, so a field that may hold much moves only if its object lasts anyway.
import type { Facts } from "../analysis/facts"
import { methodOf } from "../analysis/heap"
import type { Place, Value } from "../analysis/values"
import { canFail } from "../effects"
import { Op } from "../ops"
import { assign, type Fn, load, type Module, type Node, type Variable, walkBody } from "../tree"
import { rewriteNodes, rewriteStatements } from "./rewrite"

const COMPARISONS = new Set([Op.Equal, Op.Unequal, Op.LooselyEqual, Op.LooselyUnequal])

export function promoteSingletonFields(module: Module, facts: Facts): void {
  const { functions } = module
  const compared = comparedFunctions(module, facts)
  // Reading a field binds a function to its object, and reading a global does not.
  const showsBinding = (value: Value): boolean =>
    isFunction(value) && (value.fn!.takesThis || value.isOpen || compared.has(value.fn))
  const lasting = lastingValues(facts)
  const globals = new Map<Node, Variable>()
  for (const object of facts.heap.holders) {
    const isPlain = !object.isOpen && !facts.heap.hasBuiltinMembers(object)
    if (!isPlain || !facts.graph.isSingleton(object)) continue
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
  return kind !== "nullish" && kind !== "primitive" && kind !== "function" && kind !== "builtin"
}

/** The functions that `===` may compare with another function. */
export function comparedFunctions({ functions }: Module, facts: Facts): Set<Fn | undefined> {
  const compared = new Set<Fn | undefined>()
  for (const fn of functions) {
    walkBody(fn, ({ op, operands }) => {
      if (!COMPARISONS.has(op)) return
      const sides = operands.map((each) => [...facts.valuesOf(each).values].filter(isFunction))
      if (sides.every((side) => side.length > 0))
        for (const value of sides.flat()) compared.add(value.fn)
    })
  }
  return compared
}

function isFunction({ kind }: Value): boolean {
  return kind === "function" || kind === "closure"
}

/** Singletons that a global holds for good, or that the objects made all along point to. */
export function lastingValues({ heap, variables, graph }: Facts): Set<Value> {
  const lasting = new Set<Value>()
  const hold = (place: Place): void => {
    const objects = [...place.values].filter((value) => graph.isSingleton(value))
    if (place.isStable && objects.length === 1) lasting.add(objects[0])
  }
  for (const [{ kind }, place] of variables) if (kind === "global") hold(place)
  for (const holder of heap.holders) if (!graph.isSingleton(holder)) holder.fields.forEach(hold)
  for (const object of lasting) object.fields.forEach(hold)
  return lasting
}
