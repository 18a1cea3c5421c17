// Passes `this` as an ordinary argument, and drops each parameter that is unused or always the same.
//   put.bind(field)(cell, 4)  ->  put(field, cell)
// Every call must name the function outright.
import { canFail, isConstant } from "../effects"
import { checksIn } from "../local/dead-stores"
import { MAX_ARGUMENTS, Op } from "../ops"
import { assign, constant, copyOf, directCallee, type Fn, isSame, type Module } from "../tree"
import { isUndefined, node, type Node, reference, type Variable, walkBody } from "../tree"
import { usesOfFunctions } from "./function-uses"
import { rewriteStatements } from "./rewrite"

/** What a direct call gives for each of the callee's parameters, `this` included, and beyond. */
export function argumentsOf(call: Node): Node[] {
  const { fn, receiver } = directCallee(call)!
  const given = call.operands.slice(1)
  if (fn.takesThis) given.unshift(receiver ?? constant(undefined, call.site))
  while (given.length < fn.parameters.length) given.push(constant(undefined, call.site))
  return given
}

/** A direct call works out its receiver first, even if the callee has no use for one. */
export function receiverChecks(call: Node): Node[] {
  const { fn, receiver } = directCallee(call)!
  return receiver && !fn.takesThis ? checksIn(receiver) : []
}

export function trimParameters(module: Module): void {
  const used = new Set<Variable | undefined>()
  for (const fn of module.functions) walkBody(fn, ({ variable }) => used.add(variable))
  const replacements = new Map<Node, Node[]>()
  for (const [fn, { calls, isValue }] of usesOfFunctions(module)) {
    if (isValue || fn.hasRest) continue
    const given = calls.map((call) => argumentsOf(call.node))
    const checks = calls.map((call) => receiverChecks(call.node))
    const isFixed = (at: number): boolean =>
      isEverywhereTheSame(given[0][at]) && given.every((each) => isSame(each[at], given[0][at]))
    const kept = fn.parameters.flatMap((parameter, at) =>
      (fn.isConstructor && at === 0) || (used.has(parameter) && !isFixed(at)) ? [at] : [],
    )
    const takesThis = fn.isConstructor || (fn.takesThis && kept.length > MAX_ARGUMENTS)
    if (kept.length === fn.parameters.length && takesThis === fn.takesThis) continue
    const fixed = fn.parameters.flatMap((parameter, at) => {
      if (kept.includes(at) || !used.has(parameter)) return []
      const safe = given.every((each) => each[at].safe)
      return assign(parameter, { ...copyOf(given[0][at]), safe })
    })
    const parameters = kept.map((at) => fn.parameters[at])
    Object.assign(fn, { parameters, takesThis, isTidy: false, body: [...fixed, ...fn.body] })
    calls.forEach(({ node: call }, index) =>
      replacements.set(call, [...checks[index], ...keeping(kept, given[index], fn, call)]),
    )
  }
  rewriteStatements(module.functions, (old) => replacements.get(old))
}

function isEverywhereTheSame(given: Node): boolean {
  return isConstant(given) || (given.stable && given.variable?.kind === "global")
}

/** The call with fewer arguments. Those that can fail still do, in their order. */
function keeping(kept: number[], given: Node[], fn: Fn, call: Node): Node[] {
  const lastChecked = given.findLastIndex((each, at) => !kept.includes(at) && canFail(each))
  // Each is worked out again in the call, since a slot would hold it until the call ended.
  const checks = given.slice(0, lastChecked + 1).flatMap(checksIn)
  const passed = kept.map((at) => given[at])
  return [...checks, callOf(fn, call, passed)]
}

function callOf(fn: Fn, { site, result }: Node, given: Node[]): Node {
  const receiver = fn.takesThis ? given.shift() : undefined
  while (given.length > 0 && isUndefined(given.at(-1)!)) given.pop()
  const named = reference(fn, site)
  const callee = receiver && !isUndefined(receiver) ? node(Op.Bind, site, [named, receiver]) : named
  return node(Op.Call, site, [callee, ...given], { result })
}
