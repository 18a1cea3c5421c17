// Frees closures from the frames that made them. Such a frame is then garbage, and can be inlined.
//   const stage = shell.stage; return () => stage.show(x)  ->  return () => STAGE.show(x)
// A variable or field that can only hold one lasting object is read from a global instead, and a
// closure that is left with no outer variable becomes a plain function, unless the program could tell.
import type { Facts } from "../analysis/facts"
import { remembered, type Value } from "../analysis/values"
import { canFail } from "../effects"
import { Op } from "../ops"
import { assign, contains, type Fn, load, type Module, type Node, reference } from "../tree"
import type { Variable } from "../tree"
import { rewriteNodes, rewriteStatements } from "./rewrite"

export function nameLastingObjects({ functions }: Module, facts: Facts): void {
  const { lasting } = facts.memory
  const globals = new Map<Value, Variable>()
  rewriteNodes(functions, (old) => {
    const isIndirect = old.op === Op.Load ? old.variable!.kind !== "local" : old.op === Op.Field
    const object = isIndirect ? facts.valuesOf(old).only() : undefined
    if (!object || !lasting.has(object) || !object.births[0].node.result || object.fn)
      return undefined
    if (canFail(old)) return undefined
    const global = remembered(globals, object, (): Variable => ({ kind: "global", borrowed: true }))
    return { ...load(global, old.site), safe: true, stable: true }
  })
  const atBirth = new Map([...globals].map(([{ births }, global]) => [births[0].node, global]))
  rewriteStatements(functions, (old) =>
    atBirth.has(old) ? [old, assign(atBirth.get(old), load(old.result!, old.site))] : undefined,
  )
}

export function detachClosures(module: Module, facts: Facts): void {
  /** Whether this function, or one that it makes, uses a frame outside `outermost`. */
  const reachesOut = (fn: Fn, outermost: Fn): boolean => {
    const isOuter = ({ op, variable, fn: made }: Node): boolean =>
      op === Op.Closure
        ? reachesOut(made!, outermost)
        : variable?.kind === "shared" && !isWithin(variable.owner, outermost)
    return fn.body.some((statement) => contains(statement, isOuter))
  }
  rewriteNodes(module.functions, ({ op, fn, site }) => {
    if (op !== Op.Closure || facts.showsItsForm(fn!) || reachesOut(fn!, fn!)) return undefined
    fn!.parent = undefined
    return reference(fn!, site)
  })
  unshareVariables(module)
}

function isWithin(fn: Fn | undefined, outermost: Fn): boolean {
  return !!fn && (fn === outermost || isWithin(fn.parent, outermost))
}

/** A variable that no closure uses any more is a local again. */
function unshareVariables({ functions }: Module): void {
  const captured = new Set<Variable | undefined>()
  rewriteNodes(functions, ({ variable }, fn) => {
    if (variable?.kind === "shared" && variable.owner !== fn) captured.add(variable)
    return undefined
  })
  const free = (variable: Variable | undefined, fn: Fn): boolean => {
    if (variable?.kind === "shared" && !captured.has(variable) && !fn.tryDepth) {
      variable.kind = "local"
      fn.isTidy = false
    }
    return variable?.kind === "local"
  }
  for (const fn of functions) for (const parameter of fn.parameters) free(parameter, fn)
  rewriteNodes(functions, ({ op, operands, variable, site }, fn) =>
    free(variable, fn) && op === Op.Store ? assign(variable, operands[0], site) : undefined,
  )
}
