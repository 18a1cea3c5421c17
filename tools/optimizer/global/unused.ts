// Drops what nothing reads: writes to fields and variables, methods, and whole functions.
// An object whose fields are listed, printed or named by computed keys keeps them all.
import type { Facts } from "../analysis/facts"
import { isConstant } from "../effects"
import { Op } from "../ops"
import {
  assign,
  baseClassOf,
  constant,
  type Fn,
  type Module,
  node,
  type Node,
  type Variable,
  walkBody,
} from "../tree"
import { rewriteStatements } from "./rewrite"
import { holdsMemory } from "./singletons"

export function removeUnreadWrites({ functions }: Module, facts: Facts): void {
  const isUnread = ({ op, operands, value, variable }: Node): boolean =>
    op === Op.Store
      ? isUseless(variable!, facts)
      : op === Op.SetField &&
        facts.allAre(operands[0], (object) => {
          const isStatic = operands[0].op === Op.Function && !object.isOpen
          return (
            (isStatic || facts.heap.isPlain(object)) &&
            !object.fields.get(value as string)?.reads.length
          )
        })
  // While one write puts a buffer there, another may be what lets it go.
  const kept = new Set<Node>()
  for (const { fields } of facts.heap.holders) {
    for (const place of fields.values()) {
      const writes = place.writes.map(({ node }) => node)
      if (place.reads.length === 0 && place.some(facts.memory.isBulky) && !writes.every(isUnread))
        for (const write of writes) kept.add(write)
    }
  }
  rewriteStatements(functions, (old) =>
    isUnread(old) && !kept.has(old)
      ? old.operands.map((operand) => assign(undefined, operand))
      : undefined,
  )
}

/** A global of the source's may be there just to keep memory from being freed, and a write to a parameter to free it. */
function isUseless(variable: Variable, facts: Facts): boolean {
  const place = facts.placeOf(variable)
  const holdsOn =
    variable.kind === "global" &&
    !variable.borrowed &&
    place.some((value) => holdsMemory(value) && !facts.graph.isSingleton(value)) &&
    !place.writes.every(({ node }) => isConstant(node.operands[0]))
  const letsGo = !!variable.owner?.parameters.includes(variable) && place.some(facts.memory.isBulky)
  return place.reads.length === 0 && !holdsOn && !letsGo
}

/** A function that is never called may still be passed around, so it is emptied. */
export function removeUncalled(module: Module, { heap, reached }: Facts): void {
  module.extensions = module.extensions.filter((each) => heap.foundExtensions.has(each))
  for (const fn of module.functions) {
    for (const name of fn.methods.keys())
      if (!heap.foundMethods.get(fn)?.has(name)) fn.methods.delete(name)
    fn.isExposed = heap.isExposed(fn)
    if (reached.has(fn)) continue
    const { site } = fn.body[0]
    fn.body = [node(Op.Return, site, [constant(undefined, site)])]
  }
}

export function removeUnnamed(module: Module): void {
  const named = new Set<Fn>([module.functions[0], ...module.extensions.map(({ fn }) => fn)])
  for (const fn of named) {
    walkBody(fn, (each) => each.fn && named.add(each.fn))
    for (const other of [...fn.methods.values(), baseClassOf(fn)]) if (other) named.add(other)
  }
  module.functions = module.functions.filter((fn) => named.has(fn))
}
