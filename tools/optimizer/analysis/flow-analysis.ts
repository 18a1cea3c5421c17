// Finds, for the whole program, every value that each expression can have and every function that
// each call can reach. It trusts no type annotation, so a cast cannot mislead it. An operation that
// is not listed here lets its operands escape.
import { ARITHMETIC_OPS, Op } from "../ops"
import { isUndefined, type Module, type Node } from "../tree"
import { Calls } from "./calls"
import { HOOKS, runtimeNameOf } from "./runtime"
import { filled, Flow, type Located, type Place, remembered, type Value } from "./values"
import { isElementKey } from "./world"

const COMPARISONS = new Set([Op.Equal, Op.Unequal, Op.LooselyEqual, Op.LooselyUnequal])
const MOVES_NO_VALUE = new Set([
  ...[Op.Label, Op.Jump, Op.JumpUnless, Op.Try, Op.EndTry, Op.JumpOutOfTry, Op.StoreBuffer],
])
const NAMESPACES = {
  [Op.MathMember]: "Math",
  [Op.DsMember]: "ds",
  [Op.ObjectMember]: "Object",
} as const

const NOTHING = new Flow()
const isText = ({ kind }: Value): boolean => kind === "text"
const isNameKey = (key: Value): boolean => !isElementKey(key)

export class FlowAnalysis extends Calls {
  /** The two sides of each `===` and its kin. */
  protected readonly comparisons: [Flow, Flow][] = []
  private readonly thrown = new Flow()
  private readonly flows = new Map<Node, Flow>()
  private readonly presentIn = new Map<Place, Flow>()

  constructor(module: Module, maxSteps: number) {
    super(module, maxSteps)
    const { heap, thrown } = this
    const [main] = module.functions
    const runtimeError = heap.newHolder("object", { prototype: heap.runtime.error })
    heap.add(heap.field(runtimeError, "message"), heap.text)
    heap.add(thrown, runtimeError)
    heap.report(thrown)
    heap.each(thrown, (error) => {
      if (!error.isFrozen) heap.add(heap.field(heap.holderOf(error), "__stack__"), heap.payload)
    })
    this.reach(main)
    const spread = new Flow()
    for (const value of [heap.runtime.jacdac, heap.text, heap.payload]) heap.add(spread, value)
    for (const [name, hook] of HOOKS) {
      const holder = heap.runtime[name]
      heap.each(heap.lookUp(holder, hook), (callee) => {
        if (!callee.isCode()) return
        const site = { fn: callee.fn!, node: callee.fn!.body[0] }
        const bound = name === "ds" ? callee : heap.bound(callee, holder)
        const given = name === "ds" ? { given: [], spread } : { given: [this.packets()] }
        this.call(heap.just(bound), { site, ...given, result: new Flow(), isInBackground: true })
      })
    }
    heap.solve()
  }

  /** Empty for an expression that is never evaluated. */
  valuesOf(expression: Node): Flow {
    return this.flows.get(expression) ?? NOTHING
  }

  private packets(): Flow {
    const { heap } = this
    return filled((flow) =>
      [heap.runtime.jacdac, heap.nullish].forEach((each) => heap.add(flow, each)),
    )
  }

  protected follow(site: Located): void {
    const { heap } = this
    const { fn, node } = site
    const { op, operands, value, variable } = node
    const flows = operands.map((operand) => this.evaluate({ fn, node: operand }))
    const [first, second, third] = flows
    const result = node.result ? this.placeOf(node.result) : new Flow()
    if (MOVES_NO_VALUE.has(op)) return
    switch (op) {
      case Op.Assign:
        return heap.pipe(first, result)
      case Op.Store:
        heap.note(this.placeOf(variable!).writes, site)
        return heap.pipe(first, this.placeOf(variable!))
      case Op.Return:
        // A constructor then gives its `this` instead.
        if (fn.isConstructor && isUndefined(operands[0])) return
        return heap.pipe(first, this.reached.get(fn)!)
      case Op.SetField:
        return heap.each(first, (object) => heap.writeField(object, value as string, second, site))
      case Op.SetIndex:
        this.withKeys(second, isNameKey, first, (object) => heap.writeAnyField(object, third))
        return this.withKeys(second, isElementKey, first, (object) =>
          heap.writeElement(object, third),
        )
      case Op.Delete:
        heap.each(first, (object) => heap.deleteFrom(object))
        return heap.add(result, heap.scalar)
      case Op.NewMap:
      case Op.NewArray: {
        const made = this.madeBy(node, op === Op.NewMap ? "object" : "array")
        heap.note(made.births, site)
        return heap.add(result, made)
      }
      case Op.NewBuffer:
        return heap.add(result, this.madeBy(node, "buffer"))
      case Op.Throw:
      case Op.Rethrow:
        return heap.pipe(first, this.thrown, (thrown) => thrown !== heap.nullish)
      case Op.Catch:
      case Op.Finally:
        if (op === Op.Finally) heap.add(result, heap.nullish)
        return heap.pipe(this.thrown, result)
      case Op.Call:
        return this.call(first, { site, given: flows.slice(1), result })
      case Op.CallSpread: {
        // The compiler spreads a copy, so it does not matter that `...rest` takes the array itself.
        const spread = filled((flow) => heap.add(flow, heap.nullish))
        heap.each(second, ({ elements }) => heap.pipe(elements, spread))
        return this.call(first, { site, given: [], spread, result })
      }
      default:
        return heap.pipe(this.unknown(flows, site), result)
    }
  }

  private evaluate(site: Located): Flow {
    const operands = site.node.operands.map((node) => this.evaluate({ fn: site.fn, node }))
    const flow = this.flowFor(site, operands)
    this.flows.set(site.node, flow)
    return flow
  }

  private flowFor(site: Located, operands: Flow[]): Flow {
    const { heap } = this
    const { op, value, fn } = site.node
    const [first, second] = operands
    if (COMPARISONS.has(op)) this.comparisons.push([first, second])
    if (ARITHMETIC_OPS.has(op)) return heap.just(heap.scalar)
    switch (op) {
      case Op.Constant:
        return heap.just(
          value == null ? heap.nullish : typeof value === "string" ? heap.text : heap.scalar,
        )
      case Op.TypeName:
        return heap.just(heap.text)
      case Op.Bytes:
        return heap.just(heap.literalBytes)
      case Op.Function:
      case Op.Closure:
        return heap.just(heap.functionValue(fn!))
      case Op.BuiltinObject:
      case Op.Spec:
      case Op.SpecPrototype: {
        const name = runtimeNameOf(site.node)
        return name ? heap.just(heap.runtime[name]) : this.unknown([], site)
      }
      case Op.New:
        return first
      case Op.Load:
        return this.loaded(site)
      default:
        return filled((flow) => this.compute(site, operands, flow))
    }
  }

  private compute(site: Located, operands: Flow[], flow: Flow): void {
    const { heap } = this
    const { op, value } = site.node
    const [first, second] = operands
    switch (op) {
      case Op.Add:
        heap.add(flow, heap.scalar)
        return operands.forEach((operand) => heap.pipe(operand, flow, isText))
      case Op.Abs:
        heap.add(flow, heap.scalar)
        return heap.pipe(first, flow)
      case Op.LoadBuffer:
        heap.add(flow, heap.scalar)
        return heap.add(flow, heap.nullish)
      case Op.InstanceOf:
        // It reads a field named `prototype`, which only a constructor is sure not to have.
        heap.each(second, (kind) => (kind.isCode() && kind.fn!.isConstructor) || heap.open(kind))
        return heap.add(flow, heap.scalar)
      case Op.MathMember:
      case Op.DsMember:
      case Op.ObjectMember: {
        const holder = heap.runtime[NAMESPACES[op]]
        // These do not bind. What would have been bound does no harm beside it.
        heap.readField(holder, value as string, flow, site)
        return heap.pipe(heap.lookUp(holder, value as string), flow)
      }
      case Op.Field:
        return heap.each(first, (object) => {
          heap.readField(object, value as string, flow, site)
          // Bound to certain things, a function hides its fields.
          if (object.isCode() && site.node.operands[0].op !== Op.Function)
            heap.add(flow, heap.nullish)
        })
      case Op.Index:
        this.withKeys(second, isNameKey, first, (object) => heap.readAnyField(object, flow))
        return this.withKeys(second, isElementKey, first, (object) =>
          heap.readElement(object, flow),
        )
      case Op.Bind: {
        const callees = filled((all) => heap.pipe(first, all))
        heap.each(
          first,
          (each) => each.members && heap.pipe(heap.lookUp(each, "__func__"), callees),
        )
        return heap.each(callees, (callee) =>
          heap.each(second, (receiver) => heap.add(flow, heap.bound(callee, receiver))),
        )
      }
      default:
        return heap.pipe(this.unknown(operands, site), flow)
    }
  }

  private loaded(site: Located): Flow {
    const { heap } = this
    const place = this.placeOf(site.node.variable!)
    heap.note(place.reads, site)
    if (!site.node.safe) return place
    return remembered(this.presentIn, place, () =>
      filled((flow) => heap.pipe(place, flow, (each) => each !== heap.nullish)),
    )
  }

  private withKeys(
    keys: Flow,
    test: (key: Value) => boolean,
    objects: Flow,
    act: (object: Value) => void,
  ): void {
    this.heap.when(keys, test, () => this.heap.each(objects, act))
  }
}
