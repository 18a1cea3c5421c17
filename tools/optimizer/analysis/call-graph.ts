import { statementsInLoops } from "../control-flow"
import { Op } from "../ops"
import { type Fn, isCall, type Node } from "../tree"
import type { FlowAnalysis } from "./flow-analysis"
import { type Located, LOOKUPS_PER_STEP, remembered, type Value } from "./values"

export class CallGraph {
  private readonly loops = new Map<Fn, Set<Node>>()
  private readonly callees = new Map<Fn, Fn[]>()
  private readonly reaches = new Map<Fn, Set<Fn>>()
  private readonly runOnce = new Map<Fn, boolean>()
  private readonly sureToRun = new Map<Fn, boolean>()
  private inBackground: Set<Fn> | undefined

  constructor(private readonly analysis: FlowAnalysis) {}

  /** These functions, and all that call one of them, however indirectly. */
  withCallers(functions: Iterable<Fn>): Set<Fn> {
    const all = new Set(functions)
    for (const fn of all) for (const site of this.analysis.callers.get(fn) ?? []) all.add(site.fn)
    return all
  }

  /** This function, and all that it may call, however indirectly. */
  withCallees(fn: Fn): Set<Fn> {
    return remembered(this.reaches, fn, () => {
      const all = new Set([fn])
      for (const each of all) {
        const callees = this.calleesOf(each)
        this.analysis.heap.countSteps(1 + callees.length / LOOKUPS_PER_STEP)
        for (const callee of callees) all.add(callee)
      }
      return all
    })
  }

  /** The functions at the foot of the fibers that may run while this one waits. */
  rivalsOf(fn: Fn | undefined): Fn[] {
    const { background, heap } = this.analysis
    this.inBackground ??= new Set([...background].flatMap((root) => [...this.withCallees(root)]))
    return [...background, ...(fn && this.inBackground.has(fn) ? [heap.module.functions[0]] : [])]
  }

  /** The calls that the main fiber is sure to make, and after which it makes no more. */
  finalCalls(): { call: Node; callee: Fn | undefined }[] {
    const calls = []
    for (let fn = this.analysis.heap.module.functions.at(0); fn;) {
      const call = fn.body.findLast(isCall)
      if (!call || !this.isCertain({ fn, node: call })) break
      fn = this.soleCalleeOf(call)
      calls.push({ call, callee: fn })
    }
    return calls
  }

  /** Whether the main fiber runs a statement just once, unless it crashes or never gets that far. */
  isCertain(site: Located): boolean {
    const { body, tryDepth } = site.fn
    this.analysis.heap.countSteps(body.length / LOOKUPS_PER_STEP)
    const at = body.indexOf(site.node)
    const later = new Set(body.slice(at + 1))
    const skips = ({ op, target }: Node): boolean => op === Op.Return || later.has(target!)
    return (
      !tryDepth &&
      this.happensOnce(site) &&
      !body.slice(0, at).some(skips) &&
      this.isSureToRun(site.fn)
    )
  }

  private soleCalleeOf(call: Node): Fn | undefined {
    const [callee, other] = this.analysis.callees.get(call) ?? []
    return other || this.analysis.effects.has(call) ? undefined : callee
  }

  private isSureToRun(fn: Fn): boolean {
    return remembered(this.sureToRun, fn, () => {
      if (!this.runsOnce(fn)) return false
      const [site] = this.analysis.callers.get(fn) ?? []
      return !site || (!!this.soleCalleeOf(site.node) && this.isCertain(site))
    })
  }

  isInLoop({ fn, node }: Located): boolean {
    return remembered(this.loops, fn, () => statementsInLoops(fn)).has(node)
  }

  /** Whether a statement runs at most once in the life of the program. */
  happensOnce(site: Located): boolean {
    return !this.isInLoop(site) && this.runsOnce(site.fn)
  }

  /** Whether a value stands for just one object. */
  isSingleton({ kind, births }: Value): boolean {
    return kind === "object" && births.length === 1 && this.happensOnce(births[0])
  }

  private calleesOf(fn: Fn): Fn[] {
    return remembered(this.callees, fn, () => [
      ...new Set(fn.body.flatMap((statement) => [...(this.analysis.callees.get(statement) ?? [])])),
    ])
  }

  runsOnce(fn: Fn): boolean {
    if (!this.runOnce.has(fn)) {
      // A recursive call meets this answer.
      this.runOnce.set(fn, false)
      const sites = this.analysis.callers.get(fn) ?? []
      const once = sites.length <= 1 && sites.every((site) => this.happensOnce(site))
      this.runOnce.set(fn, once && !this.analysis.background.has(fn))
    }
    return this.runOnce.get(fn)!
  }
}
