// Does away with the prototype of a class that has no methods left in it.
//   new Dice(seed)  ->  newDice(seed), which is  { const dice = {}; Dice(dice, seed); return dice }
// The class must be named only by `new` and `super`, and its instances never printed.
import type { Facts } from "../analysis/facts"
import { ancestry } from "../analysis/heap"
import { MAX_ARGUMENTS, Op } from "../ops"
import { baseClassOf, directCallee, type Fn, load, type Module, newFunction, node } from "../tree"
import { reference, temporary } from "../tree"
import { usesOfFunctions } from "./function-uses"

export function dissolveClasses(module: Module, facts: Facts): void {
  const uses = usesOfFunctions(module)
  const printed = facts.heap.holders.filter(({ kind, isOpen }) => kind === "object" && isOpen)
  const isNeeded = (fn: Fn): boolean =>
    fn.methods.size > 0 ||
    !!uses.get(fn)?.isValue ||
    (!!fn.base && !baseClassOf(fn)) ||
    printed.some((instance) => instance.fn === fn)
  const constructors = module.functions.filter(({ isConstructor }) => isConstructor)
  for (const fn of constructors)
    if (baseClassOf(fn)) fn.base = ancestry(baseClassOf(fn)).find(isNeeded)
  for (const fn of constructors.filter((each) => !isNeeded(each) && returnsNothing(each))) {
    const calls = uses.get(fn)?.calls ?? []
    const creations = calls.filter((call) => !directCallee(call.node)!.receiver)
    if (creations.length > 0 && (fn.base || fn.hasRest)) continue
    fn.isConstructor = false
    fn.base = undefined
    if (creations.length === 0) continue
    const factory = factoryOf(fn)
    module.functions.push(factory)
    for (const creation of creations) creation.node.operands[0].fn = factory
  }
}

function returnsNothing({ body }: Fn): boolean {
  return body.every(
    ({ op, operands: [returned] }) =>
      op !== Op.Return || (returned.op === Op.Constant && returned.value === undefined),
  )
}

function factoryOf(constructor: Fn): Fn {
  const { site } = constructor.body[0]
  const instance = temporary()
  const parameters = constructor.parameters.slice(1).map(temporary).slice(0, MAX_ARGUMENTS)
  const bound = node(Op.Bind, site, [reference(constructor, site), load(instance, site)])
  const body = [
    node(Op.NewMap, site, [], { result: instance }),
    node(Op.Call, site, [bound, ...parameters.map((parameter) => load(parameter, site))]),
    node(Op.Return, site, [load(instance, site)]),
  ]
  return newFunction(constructor.name, { parameters, body })
}
