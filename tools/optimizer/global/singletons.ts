// Moves the fields of an object that is made only once into globals, which need no lookup.
//   this.stage.display.patchDepth++  ->  patchDepth++
// Every use of the field must be on that object alone, never on null or undefined, and by name.
// A global is never freed, so a field that may hold much moves only if its object lasts anyway.
import type { Facts } from "../analysis/facts"
import { methodOf } from "../analysis/world"
import type { Kind, Value } from "../analysis/values"
import { canFail } from "../effects"
import { assign, load, type Module, type Node, type Variable } from "../tree"
import { rewriteNodes, rewriteStatements } from "./rewrite"

const WEIGHTLESS = new Set<Kind>(["nullish", "scalar", "text", "function", "builtin"])

export function promoteSingletonFields({ functions }: Module, facts: Facts): void {
  // Reading a field binds a function to its object, and reading a global does not.
  const showsBinding = (value: Value): boolean => facts.showsBinding(value)
  const { lasting, isBulky } = facts.memory
  const globals = new Map<Node, Variable>()
  for (const object of facts.heap.holders) {
    if (!facts.heap.isPlain(object) || !facts.graph.isSingleton(object)) continue
    for (const [name, place] of object.fields) {
      const uses = [...place.reads, ...place.writes].map(({ node }) => node)
      const isOwn = ({ operands: [holder] }: Node): boolean =>
        facts.valuesOf(holder).only() === object && !canFail(holder)
      const isHeavy = place.some(
        (value) => isBulky(value) || (holdsMemory(value) && !lasting.has(value)),
      )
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
