// Finds, for the whole program, every value that each expression can have and every function that
// each call can reach. It trusts no type annotation, so a cast cannot mislead it.
import { BuiltinObject, Op } from "../ops"
import { append, type Fn, type Module, type Node, type Variable } from "../tree"
import { BUILTIN_CONSTRUCTOR, callBuiltin } from "./builtins"
import { Heap, isHook } from "./heap"
import { Flow, type Located, Place, remembered, type Value } from "./values"

const CONSTRUCTORS = new Set<unknown>([
  ...[BuiltinObject.Object, BuiltinObject.Array, BuiltinObject.Error],
  ...[BuiltinObject.TypeError, BuiltinObject.RangeError, BuiltinObject.SyntaxError],
])

const NOTHING = new Flow()

export interface Call {
  site: Located
  given: Flow[]
  /** What any further argument may be. */
  spread?: Flow
  result: Flow
}

export class FlowAnalysis {
  readonly heap: Heap
  /** The functions that can run, with what each returns. */
  readonly reached = new Map<Fn, Flow>()
  readonly callees = new Map<Node, Set<Fn>>()
  readonly callers = new Map<Fn, Located[]>()
  /** The calls that allocate a buffer or a picture. */
  readonly allocations: Located[] = []
  /** The functions that start on a fiber of their own. */
  readonly background = new Set<Fn>()
  readonly variables = new Map<Variable, Place>()
  readonly resumed = new Flow()
  private readonly ignored = new Flow()
  private readonly thrown = new Flow()
  private readonly flows = new Map<Node, Flow>()
  private readonly presentIn = new Map<Place, Flow>()
  private readonly made = new Map<Node | Fn | Variable, Value>()
  private readonly constants = new Map<Value, Flow>()

  constructor(module: Module) {
    const heap = (this.heap = new Heap(module))
    heap.add(this.thrown, heap.native)
    heap.print(this.thrown)
    this.reach(module.functions[0])
    for (const extension of module.extensions) {
      if (!isHook(extension.name)) continue
      heap.foundExtensions.add(extension)
      this.callFromRuntime(heap.functionValue(extension.fn), heap.native)
    }
    heap.solve()
  }

  /** Empty for an expression that is never evaluated. */
  valuesOf(expression: Node): Flow {
    return this.flows.get(expression) ?? NOTHING
  }

  placeOf(variable: Variable): Place {
    return remembered(this.variables, variable, () => new Place())
  }

  madeBy(site: Located, kind: Value["kind"]): Value {
    return remembered(this.made, site.node, () => {
      const value = this.heap.newHolder(kind)
      value.births.push(site)
      return value
    })
  }

  callInBackground(callee: Value, call: Call): void {
    if (!callee.fn || callee.kind === "object") return
    this.background.add(callee.fn)
    this.call(callee, call)
  }

  private callFromRuntime(callee: Value, receiver: Value): void {
    if (!callee.fn || callee.kind === "object") return
    const spread = this.flowOf(this.heap.native)
    const site = { fn: callee.fn, node: callee.fn.body[0] }
    this.background.add(callee.fn)
    this.enter(this.heap.bound(callee, receiver), { site, given: [], spread, result: new Flow() })
  }

  private reach(fn: Fn): Flow {
    if (!this.reached.has(fn)) {
      this.reached.set(fn, new Flow())
      for (const node of fn.body) this.follow({ fn, node })
    }
    return this.reached.get(fn)!
  }

  private follow(site: Located): void {
    const { heap } = this
    const { op, operands, value, variable } = site.node
    const flows = operands.map((operand) => this.evaluate(operand, site.fn))
    const [first, second] = flows
    const result = site.node.result ? this.placeOf(site.node.result) : this.ignored
    switch (op) {
      case Op.Assign:
        return heap.pipe(first, result)
      case Op.Store:
        this.placeOf(variable!).writes.push(site)
        return heap.pipe(first, this.placeOf(variable!))
      case Op.Return:
        return heap.pipe(first, this.reached.get(site.fn)!)
      case Op.SetField:
        return heap.each(first, (object) => {
          if (object === heap.nullish) return
          const place = heap.field(object, value as string)
          place.writes.push(site)
          heap.pipe(second, place)
          if (object === heap.native && isHook(value as string))
            heap.each(second, (hook) => this.callFromRuntime(hook, object))
        })
      case Op.SetIndex:
        return heap.each(first, (object) => heap.writeElement(object, flows[2]))
      case Op.Delete:
        heap.each(first, (object) => (heap.holderOf(object).isOpen = true))
        return heap.add(result, heap.primitive)
      case Op.NewMap:
      case Op.NewArray:
        return heap.add(result, this.madeBy(site, op === Op.NewMap ? "object" : "array"))
      case Op.NewBuffer:
        return heap.add(result, heap.bytes)
      case Op.Throw:
      case Op.Rethrow:
        return heap.pipe(first, this.thrown, (thrown) => thrown !== heap.nullish)
      case Op.Catch:
      case Op.Finally:
        if (op === Op.Finally) heap.add(result, heap.nullish)
        return heap.pipe(this.thrown, result)
      case Op.Call:
        return heap.each(first, (callee) =>
          this.call(callee, { site, given: flows.slice(1), result }),
        )
      case Op.CallSpread: {
        const spread = new Flow()
        heap.each(second, (array) => heap.readElement(array, spread))
        return heap.each(first, (callee) => this.call(callee, { site, given: [], spread, result }))
      }
    }
  }

  private evaluate(node: Node, fn: Fn): Flow {
    const operands = node.operands.map((operand) => this.evaluate(operand, fn))
    const flow = this.flowFor({ fn, node }, operands[0], operands[1])
    this.flows.set(node, flow)
    return flow
  }

  private flowFor(site: Located, first: Flow, second: Flow): Flow {
    const { heap } = this
    const { op, value, variable, safe, fn } = site.node
    switch (op) {
      case Op.Constant:
        return this.flowOf(value == null ? heap.nullish : heap.primitive)
      case Op.Bytes:
        return this.flowOf(heap.lightBytes)
      case Op.Function:
      case Op.Closure:
        return this.flowOf(heap.functionValue(fn!))
      case Op.BuiltinObject:
        if (!CONSTRUCTORS.has(value))
          return this.flowOf(value === BuiltinObject.Buffer ? heap.lightBytes : heap.native)
        return this.flowOf(heap.paired(BUILTIN_CONSTRUCTOR, heap.native))
      case Op.Spec:
      case Op.SpecPrototype:
        return this.flowOf(heap.native)
      case Op.New:
        return first
      case Op.Load: {
        const place = this.placeOf(variable!)
        place.reads.push(site)
        if (!safe) return place
        return remembered(this.presentIn, place, () =>
          filled((flow) => heap.pipe(place, flow, (each) => each !== heap.nullish)),
        )
      }
      case Op.MathMember:
      case Op.DsMember:
      case Op.ObjectMember:
        return filled((flow) => heap.readField(heap.primitive, value as string, flow, site))
      case Op.Field:
        return filled((flow) =>
          heap.each(first, (object) => heap.readField(object, value as string, flow, site)),
        )
      case Op.Index:
        return filled((flow) => heap.each(first, (object) => heap.readElement(object, flow)))
      case Op.Bind:
        return filled((flow) =>
          heap.each(first, (callee) =>
            heap.each(second, (receiver) => {
              const isConstructor = callee.name === BUILTIN_CONSTRUCTOR
              if (isConstructor) heap.add(flow, heap.paired(BUILTIN_CONSTRUCTOR, receiver))
              else heap.add(flow, heap.bound(callee, receiver))
            }),
          ),
        )
      default:
        return this.flowOf(heap.primitive)
    }
  }

  private flowOf(value: Value): Flow {
    return remembered(this.constants, value, () => {
      const flow = new Flow()
      this.heap.add(flow, value)
      flow.isComplete = true
      return flow
    })
  }

  private call(callee: Value, call: Call): void {
    const { heap } = this
    const { node } = call.site
    if (callee.fn && callee.kind !== "object") {
      const callees = remembered(this.callees, node, () => new Set<Fn>())
      if (!callees.has(callee.fn)) append(this.callers, callee.fn, call.site)
      callees.add(callee.fn)
      return this.enter(callee, call)
    }
    if (callee.kind === "builtin") callBuiltin(this, callee, call)
    if (callee.isRuntimes())
      for (const value of [heap.native, heap.nullish]) heap.add(call.result, value)
    if (!callee.isRuntimes() && callee.receiver !== heap.native) return
    // The library makes a service's commands callable under this name.
    for (const { name, fn } of heap.module.extensions)
      if (name === "__func__") this.call(heap.bound(heap.functionValue(fn), heap.native), call)
  }

  private enter(callee: Value, { site, given, spread, result }: Call): void {
    const { heap } = this
    const fn = callee.fn!
    const returned = this.reach(fn)
    const parameters = fn.parameters.map((parameter) => this.placeOf(parameter))
    let receiver = callee.receiver ?? heap.nullish
    if (fn.isConstructor && receiver === heap.nullish) {
      receiver = remembered(this.made, fn, () => heap.newHolder("object", fn))
      receiver.births.push(site)
    }
    if (fn.takesThis) heap.add(parameters.shift()!, receiver)
    if (fn.hasRest) {
      const rest = remembered(this.made, fn.parameters.at(-1)!, () => heap.newHolder("array"))
      heap.add(parameters.pop()!, rest)
      for (const flow of spread ? [spread] : given.slice(parameters.length))
        heap.writeElement(rest, flow)
    }
    parameters.forEach((parameter, index) => {
      if (spread) heap.pipe(spread, parameter)
      if (given[index]) heap.pipe(given[index], parameter)
      else heap.add(parameter, heap.nullish)
    })
    if (fn.isConstructor) heap.add(result, receiver)
    heap.pipe(returned, result, (value) => !fn.isConstructor || value !== heap.nullish)
  }
}

function filled(fill: (flow: Flow) => void): Flow {
  const flow = new Flow()
  fill(flow)
  return flow
}
