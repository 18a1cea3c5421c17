// Does away with a class's prototype, which would stay on the heap for good.
//   new Dice(seed)  ->  newDice(seed), which is  { const dice = {}; Dice(dice, seed); return dice }
// Methods that are still looked up become the instance's own fields, where a lookup finds them
// without first failing. That costs each instance memory, so it is not done for a class whose
// instances may be many, unless it has few methods and no array holds them itself.
// The class and its bases must be named only by `new` and
// `super`, and its instances must never be printed or given a field with a method's name.
import type { Facts } from "../analysis/facts"
import { ancestry, methodOf } from "../analysis/world"
import { type Located, remembered, type Value } from "../analysis/values"
import { MAX_ARGUMENTS, Op } from "../ops"
import {
  baseClassOf,
  catchesAnything,
  constant,
  directCallee,
  type Fn,
  isUndefined,
  load,
  makesClosure,
  type Module,
} from "../tree"
import {
  newFunction,
  node,
  type Node,
  reference,
  type Site,
  temporary,
  type Variable,
} from "../tree"
import { usesOfFunctions } from "./function-uses"
import { canInlineBodyOf } from "./inline"

/** About as many as take the bytes that a prototype and a factory of its own would. */
const MAX_FACTORY_COPIES = 4
/** So few are copied even if the instances may be many, as each prototype makes frames slower. */
const FEW_METHODS = 2

/** Only those with no methods left, since a method in a field is harder to follow. */
export function dissolveBareClasses(module: Module, facts: Facts): void {
  dissolve(module, facts, (instance) => methodsReadOn(instance).length === 0)
}

export function dissolveClasses(module: Module, facts: Facts): void {
  const { many } = facts
  const items = new Set(facts.heap.holders.flatMap(({ elements }) => [...elements.values]))
  dissolve(module, facts, (instance) => {
    const names = methodsReadOn(instance)
    const isCheap = !many.has(instance) || (names.length <= FEW_METHODS && !items.has(instance))
    return names.every((name) => isCheap && instance.fields.get(name)!.writes.length === 0)
  })
}

function dissolve(module: Module, facts: Facts, isSuitable: (instance: Value) => boolean): void {
  const uses = usesOfFunctions(module)
  const givesThis = ({ node }: Located): boolean => !!directCallee(node)!.receiver && !!node.result
  const isFixed = (fn: Fn): boolean =>
    !!uses.get(fn)?.isValue ||
    !!uses.get(fn)?.calls.some(givesThis) ||
    (!!fn.base && !baseClassOf(fn)) ||
    fn.hasRest ||
    !returnsNothing(fn)
  const constructors = module.functions.filter(({ isConstructor }) => isConstructor)
  const needed = new Set(constructors.filter(isFixed).flatMap(ancestry))
  const catches = catchesAnything(module)
  /** Unless the constructor joins its factory, inline.ts copies the factory to every `new`. */
  const isFactoryFree = (instance: Value): boolean => {
    const calls = uses.get(instance.fn!)?.calls ?? []
    const news = calls.filter(({ node }) => !directCallee(node)!.receiver)
    if (news.length === calls.length && canInlineBodyOf(instance.fn!)) return true
    const mayOutlastThrow =
      catches && facts.memory.isBulky(instance) && news.some(({ fn }) => makesClosure(fn))
    return news.length <= MAX_FACTORY_COPIES && !mayOutlastThrow
  }
  const dissolved: Value[] = []
  for (const instance of facts.heap.holders.filter(({ kind, fn }) => kind === "object" && fn)) {
    const classes = ancestry(instance.fn)
    const isPossible = facts.heap.isPlain(instance) && !classes.some(isFixed)
    if (isPossible && isFactoryFree(instance) && isSuitable(instance)) dissolved.push(instance)
    else for (const each of classes) needed.add(each)
  }

  const installers = new Installers(module, dissolved)
  for (const { fn } of dissolved) {
    const factory = factoryOf(fn!, installers)
    module.functions.push(factory)
    for (const { node } of uses.get(fn!)?.calls ?? [])
      if (!directCallee(node)!.receiver) node.operands[0].fn = factory
  }
  for (const fn of constructors.filter((each) => !needed.has(each)))
    Object.assign(fn, { isConstructor: false, base: undefined, methods: new Map() })
}

function methodsReadOn({ fields, fn }: Value): string[] {
  return [...fields.keys()].filter((name) => methodOf(fn, name))
}

function returnsNothing({ body }: Fn): boolean {
  return body.every(({ op, operands }) => op !== Op.Return || isUndefined(operands[0]))
}

/** For each class, a function that gives an object its base's methods and then its own. */
class Installers {
  private readonly names = new Map<Fn, Set<string>>()
  private readonly functions = new Map<Fn, Fn>()

  constructor(
    private readonly module: Module,
    instances: Value[],
  ) {
    for (const instance of instances) {
      for (const name of methodsReadOn(instance)) {
        const owner = ancestry(instance.fn).find(({ methods }) => methods.has(name))!
        remembered(this.names, owner, () => new Set<string>()).add(name)
      }
    }
  }

  callFor(constructor: Fn | undefined, object: Variable): Node[] {
    const owner = ancestry(constructor).find((each) => this.names.has(each))
    if (!owner) return []
    const site = hiddenSiteIn(owner)
    const installer = remembered(this.functions, owner, () => this.installerOf(owner))
    return [node(Op.Call, site, [reference(installer, site), load(object, site)])]
  }

  private installerOf(owner: Fn): Fn {
    const site = hiddenSiteIn(owner)
    const object = temporary()
    const body = this.callFor(baseClassOf(owner), object)
    for (const value of this.names.get(owner)!) {
      const method = reference(owner.methods.get(value)!, site)
      body.push(node(Op.SetField, site, [load(object, site), method], { value, safe: true }))
    }
    body.push(node(Op.Return, site, [constant(undefined, site)]))
    const installer = newFunction(owner.name, { parameters: [object], body })
    this.module.functions.push(installer)
    return installer
  }
}

function hiddenSiteIn({ body }: Fn): Site {
  return { ...body[0].site, caller: undefined, isHidden: true }
}

function factoryOf(constructor: Fn, installers: Installers): Fn {
  const site = hiddenSiteIn(constructor)
  const instance = temporary()
  const parameters = constructor.parameters.slice(1, 1 + MAX_ARGUMENTS).map(temporary)
  const bound = node(Op.Bind, site, [reference(constructor, site), load(instance, site)])
  const body = [
    node(Op.NewMap, site, [], { result: instance }),
    ...installers.callFor(constructor, instance),
    node(Op.Call, site, [bound, ...parameters.map((parameter) => load(parameter, site))]),
    node(Op.Return, site, [load(instance, site)]),
  ]
  return newFunction(constructor.name, { parameters, body, factoryOf: constructor })
}
