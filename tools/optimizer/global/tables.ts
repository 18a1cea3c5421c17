// The compiler hangs each method on its prototype in a function that runs before all else. These
// lift that code into the `methods` and `base` of each constructor, and write back what is left.
import { isElementName } from "../analysis/world"
import { RUNTIME, runtimeNameOf } from "../analysis/runtime"
import { Op } from "../ops"
import { assign, baseClassOf, copyOf, directCallee, type Fn } from "../tree"
import {
  isSame,
  load,
  type Module,
  node,
  type Node,
  reference,
  type Site,
  temporary,
  walkBody,
} from "../tree"

/** If a statement there has another form, their order may matter: this lifts none, and returns its site. */
export function liftTables(module: Module): Site | undefined {
  const setUp = directCallee(module.functions[0].body[0])!.fn
  // A function there that makes closures is made one itself, though it has nothing to capture.
  walkBody(setUp, (each) => {
    if (each.op !== Op.Closure) return
    each.op = Op.Function
    each.fn!.parent = undefined
  })
  const rest = setUp.body.filter((statement) => !lifterOf(statement, module))
  const odd = rest.find((statement) => statement.op !== Op.Return && !isStaticMethod(statement))
  if (odd) return odd.site
  for (const statement of setUp.body) lifterOf(statement, module)?.()
  setUp.body = rest
  return undefined
}

export function restoreTables({ functions, extensions }: Module): void {
  const [main] = functions
  const { site } = main.body[0]
  const prototypeOf = (fn: Fn): Node =>
    node(Op.Field, site, [reference(fn, site)], { value: "prototype", safe: true })
  const hang = (holder: Node, value: string, fn: Fn): Node =>
    node(Op.SetField, site, [holder, reference(fn, site)], { value, safe: true })
  const setUp = extensions.map(({ holder, name, fn }) => hang(copyOf(holder), name, fn))
  for (const fn of functions.filter(({ methods, base }) => methods.size > 0 || base)) {
    const prototype = temporary()
    setUp.push(assign(prototype, prototypeOf(fn)))
    for (const [name, method] of fn.methods) setUp.push(hang(load(prototype, site), name, method))
    if (!fn.base) continue
    const link = node(Op.ObjectMember, site, [], { value: "setPrototypeOf" })
    const base = baseClassOf(fn) ? prototypeOf(fn.base as Fn) : copyOf(fn.base as Node)
    setUp.push(node(Op.Call, site, [link, load(prototype, site), base]))
  }
  main.body.unshift(...setUp)
  main.isTidy = false
}

function lifterOf(statement: Node, module: Module): (() => void) | undefined {
  const [first, second, third] = statement.operands
  if (statement.op === Op.Call && first.value === "setPrototypeOf" && classOf(second)) {
    const base = classOf(third) ?? (runtimeNameOf(third) && third)
    return base && (() => (classOf(second)!.base = base))
  }
  if (statement.op !== Op.SetField || second.op !== Op.Function) return undefined
  const [name, fn] = [statement.value as string, second.fn!]
  if (classOf(first)) return () => classOf(first)!.methods.set(name, fn)
  const holder = runtimeNameOf(first)
  if (!holder || !RUNTIME[holder].isExtensible || isElementName(name)) return undefined
  return () => {
    const old = module.extensions.find((each) => each.name === name && isSame(each.holder, first))
    if (old) old.fn = fn
    else module.extensions.push({ holder: first, name, fn })
  }
}

function isStaticMethod({ op, operands }: Node): boolean {
  return op === Op.SetField && operands.every((operand) => operand.op === Op.Function)
}

function classOf({ op, value, operands }: Node): Fn | undefined {
  const isPrototype = op === Op.Field && value === "prototype" && operands[0].op === Op.Function
  return isPrototype ? operands[0].fn : undefined
}
