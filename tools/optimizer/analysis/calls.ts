// What a call does to sets of values, by the runtime's fibers.c, and what becomes of a value that
// escapes to something of which the analysis has no model.
import { append, type Fn, type Module, type Node, type Variable } from "../tree"
import { type Call, callBuiltin, type Caller, type Sort } from "./builtins"
import { Heap } from "./heap"
import type { Effect } from "./runtime"
import { filled, Flow, type Located, Place, remembered, type Value } from "./values"

export abstract class Calls implements Caller {
  readonly heap: Heap
  /** The functions that can run, with what each returns. */
  readonly reached = new Map<Fn, Flow>()
  readonly callees = new Map<Node, Set<Fn>>()
  readonly callers = new Map<Fn, Located[]>()
  /** The calls that may be given a function with its `this`. */
  readonly boundCalls = new Set<Node>()
  /** What the builtins that each call may reach do. */
  readonly effects = new Map<Node, Effect[]>()
  readonly background = new Set<Fn>()
  readonly variables = new Map<Variable, Place>()
  readonly resumed = new Flow()
  private readonly made = new Map<Node | Fn | Variable, Map<string, Value>>()
  private hasEscapes = false

  constructor(module: Module, maxSteps: number) {
    const heap = (this.heap = new Heap(module, maxSteps))
    heap.each(heap.escaped, (value) => this.escape(value))
  }

  placeOf(variable: Variable): Place {
    return remembered(this.variables, variable, () => new Place())
  }

  /** The one value for all that a statement makes of one sort. */
  madeBy(maker: Node | Variable, sort: Sort): Value {
    const kind =
      sort === "array" ? sort : sort === "object" || sort === "error" ? "object" : "bytes"
    return remembered(this.madeTable(maker), sort, () =>
      this.heap.newHolder(kind, { prototype: this.heap.runtime[sort] }),
    )
  }

  call(callees: Flow, call: Call): void {
    const { heap } = this
    const targets = filled((flow) => heap.pipe(callees, flow))
    /** Each builtin is followed once here, for all that it is bound to. */
    const receiversBy = new Map<Effect, Flow>()
    const use = ({ effect, receivers }: Value): void => {
      const follow = (): Flow => {
        append(this.effects, call.site.node, effect!)
        return filled((all) => callBuiltin(this, effect!, all, call))
      }
      const all = remembered(receiversBy, effect!, follow)
      if (receivers) heap.pipe(receivers, all)
    }
    heap.each(targets, (callee) => {
      if (callee.isCode()) this.enter(callee, call)
      else if (callee.kind === "builtin") use(callee)
      else if (!callee.isContainer() && callee !== heap.nullish)
        heap.each(heap.lookUp(callee, "__func__"), (fn) =>
          heap.add(targets, heap.bound(fn, callee)),
        )
    })
  }

  /** Lets these values escape, and gives what may come back: any that has, or anything new. */
  unknown(flows: Flow[], site: Located): Flow {
    const { heap } = this
    for (const flow of flows) heap.pipe(flow, heap.escaped)
    if (this.hasEscapes) return heap.escaped
    this.hasEscapes = true
    const { nullish, scalar, text, payload, runtime } = heap
    const sorts = ["object", "error", "array", "buffer", "image"] as const
    const fresh = sorts.map((sort) => this.madeBy(site.node, sort))
    for (const value of [nullish, scalar, text, payload, runtime.jacdac, runtime.fiber, ...fresh])
      heap.add(heap.escaped, value)
    return heap.escaped
  }

  protected reach(fn: Fn): Flow {
    if (!this.reached.has(fn)) {
      this.reached.set(fn, new Flow())
      for (const node of fn.body) this.follow({ fn, node })
    }
    return this.reached.get(fn)!
  }

  protected abstract follow(statement: Located): void

  /** Its fields may be read, and set to anything that has escaped, and its methods called. */
  private escape(value: Value): void {
    const { heap } = this
    const { escaped } = heap
    const holder = heap.holderOf(heap.open(value))
    if (value.receivers) heap.pipe(value.receivers, escaped)
    if (!holder.isFrozen) {
      heap.pipe(holder.contents, escaped)
      heap.pipe(escaped, holder.anyField)
      heap.pipe(escaped, holder.elements)
    }
    for (let each = holder; each.prototype?.kind === "prototype"; each = each.prototype)
      heap.pipe(heap.listing(each.prototype), escaped)
    if (!value.isCode()) return
    const site = { fn: value.fn!, node: value.fn!.body[0] }
    const callees = filled((flow) => heap.add(flow, value))
    heap.each(escaped, (receiver) => heap.add(callees, heap.bound(value, receiver)))
    this.call(callees, { site, given: [], spread: escaped, result: escaped, isInBackground: true })
  }

  private enter(callee: Value, call: Call): void {
    const { heap } = this
    const { given, spread, result } = call
    const fn = callee.fn!
    this.noteCall(callee, call)
    heap.pipe(this.reach(fn), result)
    const parameters = fn.parameters.map((parameter) => this.placeOf(parameter))
    const receivers = callee.receivers ?? heap.just(heap.nullish)
    if (fn.isConstructor) this.construct(fn, receivers, parameters.shift()!, call)
    else if (fn.takesThis) heap.pipe(receivers, parameters.shift()!)
    if (fn.hasRest) {
      const rest = this.madeBy(fn.parameters.at(-1)!, "array")
      heap.add(parameters.pop()!, rest)
      for (const flow of spread ? [spread] : given.slice(parameters.length))
        heap.writeElement(rest, flow)
    }
    parameters.forEach((parameter, index) => {
      if (spread) heap.pipe(spread, parameter)
      heap.pipe(given[index] ?? heap.just(heap.nullish), parameter)
    })
  }

  /** A constructor works on the `this` that it is given, and makes one only if that is undefined. */
  private construct(fn: Fn, receivers: Flow, self: Flow, { site, result }: Call): void {
    const { heap } = this
    heap.each(receivers, (receiver) => {
      if (receiver === heap.nullish) {
        const make = (): Value => heap.newHolder("object", { fn, prototype: heap.prototypeOf(fn) })
        receiver = remembered(this.madeTable(fn), "object", make)
        heap.note(receiver.births, site)
      }
      heap.add(self, receiver)
      heap.add(result, receiver)
    })
  }

  private noteCall({ fn, kind }: Value, { site, isInBackground }: Call): void {
    const callees = remembered(this.callees, site.node, () => new Set<Fn>())
    if (!callees.has(fn!)) append(this.callers, fn!, site)
    callees.add(fn!)
    if (kind === "bound") this.boundCalls.add(site.node)
    if (isInBackground) this.background.add(fn!)
    this.heap.findings++
  }

  private madeTable(maker: Node | Fn | Variable): Map<string, Value> {
    return remembered(this.made, maker, () => new Map())
  }
}
