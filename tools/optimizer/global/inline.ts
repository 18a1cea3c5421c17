// Puts a function's body in place of a call: if it is the only call, if that makes the program no
// larger, or if the caller is marked `@hot` and the body is small. A body that is `@hot` too may
// be larger.
// Not a constructor, nor a function that is `@cold`, has a `try`, makes closures or takes `...rest`. Nor, in a
// frame that a closure keeps, one whose buffers a throw could leave behind, or one with any locals
// if there may be many such frames.
import type { Facts } from "../analysis/facts"
import { tidy } from "../local/tidy"
import { Op } from "../ops"
import { bodyBytes, FUNCTION_OVERHEAD_BYTES } from "../size"
import { assign, contains, directCallee, type Fn, jump, localOf, type Module, node } from "../tree"
import {
  catchesAnything,
  makesClosure,
  type Node,
  type Site,
  temporary,
  type Variable,
} from "../tree"
import { remembered } from "../analysis/values"
import { type FunctionUses, usesOfFunctions } from "./function-uses"
import { argumentsOf, receiverChecks } from "./parameters"
import { rewriteStatements } from "./rewrite"

const MAX_HOT_BYTES = 300
const MAX_SMALL_BYTES = 64
/** A body is tidied again in each caller, so a long chain of calls, or a long `@hot` caller, needs a bound. */
const MAX_INLINED_BYTES = 6000

export function inlineCalls(module: Module, facts: Facts): void {
  inlineWithin(MAX_INLINED_BYTES, module, facts)
}

/** For calls that earlier rounds have left as the only one. `@hot` buys nothing more. */
export function inlineFreeCalls(module: Module, facts: Facts): void {
  inlineWithin(0, module, facts)
}

function inlineWithin(hotBytes: number, module: Module, { graph }: Facts): void {
  const uses = usesOfFunctions(module)
  const catches = catchesAnything(module)
  const finished = new Set<Fn>()
  const started = new Set<Fn>()
  const visit = (caller: Fn): void => {
    if (started.has(caller)) return
    started.add(caller)
    for (const statement of caller.body) {
      const callee = directCallee(statement)?.fn
      if (callee) visit(callee)
    }
    const isKept = makesClosure(caller)
    let spareBytes = caller.isHot ? hotBytes : 0
    rewriteStatements([caller], (call) => {
      const callee = directCallee(call)?.fn
      if (!callee || !finished.has(callee)) return undefined
      if (callee.isCold || callee.isConstructor || !canInlineBodyOf(callee)) return undefined
      if (isKept && catches && has(callee, holdsBuffer)) return undefined
      if (isKept && !graph.runsOnce(caller) && callee.body.some(({ result }) => result))
        return undefined
      if (growthOf(callee, uses.get(callee)!) > 0) {
        const bytes = bodyBytes(callee)
        if (bytes > Math.min(spareBytes, callee.isHot ? MAX_HOT_BYTES : MAX_SMALL_BYTES))
          return undefined
        spareBytes -= bytes
      }
      return bodyFor(call, callee)
    })
    tidy(caller)
    finished.add(caller)
  }
  module.functions.forEach(visit)
  const extras = new Set(module.functions.filter(addsFrame))
  rewriteStatements(extras.size > 0 ? module.functions : [], (call) => {
    const callee = directCallee(call)?.fn
    return callee && extras.has(callee) ? bodyFor(call, callee) : undefined
  })
}

/** A crash reports only so many frames, so a factory may not keep one beside its constructor's. */
function addsFrame({ factoryOf, body }: Fn): boolean {
  return !!factoryOf && body.some((each) => directCallee(each)?.fn === factoryOf)
}

function has({ body }: Fn, test: (each: Node) => boolean): boolean {
  return body.some((statement) => contains(statement, test))
}

function holdsBuffer(each: Node): boolean {
  const local = each.result ?? localOf(each)
  return (!!local && !local.isLight) || !!directCallee(each)?.fn.factoryOf
}

export function canInlineBodyOf(fn: Fn): boolean {
  const needsFrame = (each: Node): boolean =>
    each.op === Op.Closure || each.variable?.kind === "shared"
  return (
    !fn.hasRest &&
    bodyBytes(fn) <= MAX_INLINED_BYTES &&
    !fn.tryDepth &&
    fn.parameters.every(({ kind }) => kind === "local") &&
    !fn.body.some((each) => contains(each, needsFrame) || directCallee(each)?.fn === fn)
  )
}

/** About how many bytes the program gains if every call is inlined. */
function growthOf(fn: Fn, { calls, isValue }: FunctionUses): number {
  if (calls.length === 1 && !isValue) return 0
  const bytes = bodyBytes(fn)
  // The call's three bytes go, as do the last `return` and the first read of each parameter.
  const perCall = bytes - 3 - 2 - 2 * fn.parameters.length
  return calls.length * perCall - (isValue ? 0 : bytes + FUNCTION_OVERHEAD_BYTES)
}

function bodyFor(call: Node, callee: Fn): Node[] {
  const locals = new Map<Variable, Variable>()
  const labels = new Map<Node, Node>()
  const sites = new Map<Site, Site>()
  const local = (old: Variable | undefined): Variable | undefined =>
    old?.kind === "local"
      ? remembered(locals, old, () => ({ ...temporary(), isLight: old.isLight }))
      : old
  const label = (old: Node): Node => remembered(labels, old, () => node(Op.Label, call.site))
  const site = (old: Site): Site =>
    remembered(sites, old, () => ({ ...old, caller: old.caller ? site(old.caller) : call.site }))
  // A factory only passes its arguments on, so what it is handed it hands to the constructor.
  const handedOn = (addsFrame(callee) ? argumentsOf(call) : []).flatMap((given, at) =>
    contains(given, ({ isHandedOver }) => isHandedOver) ? (callee.parameters[at] ?? []) : [],
  )
  const copy = (old: Node): Node =>
    node(old.op, site(old.site), old.operands.map(copy), {
      ...old,
      isKept: false,
      isHandedOver: old.isHandedOver || handedOn.includes(old.variable!),
      variable: local(old.variable),
      result: local(old.result),
      target: old.target && label(old.target),
    })
  const end = node(Op.Label, call.site)
  return [
    ...receiverChecks(call),
    ...argumentsOf(call).map((given, at) => assign(local(callee.parameters[at]), given)),
    ...callee.body.flatMap((old) => {
      if (old.op === Op.Label) return label(old)
      if (old.op !== Op.Return) return copy(old)
      return [assign(call.result, copy(old.operands[0])), jump(end, call.site)]
    }),
    end,
  ]
}
