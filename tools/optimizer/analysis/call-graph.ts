import { statementsInLoops } from "../control-flow"
import { type Fn, isCall, type Node } from "../tree"
import type { FlowAnalysis } from "./flow-analysis"
import { type Located, LOOKUPS_PER_STEP, remembered, type Value } from "./values"

export class CallGraph {
  private readonly loops = new Map<Fn, Set<Node>>()
  private readonly callees = new Map<Fn, Fn[]>()
  private readonly reaches = new Map<Fn, Set<Fn>>()
  private readonly runOnce = new Map<Fn, boolean>()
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

  /** The calls of the main fiber after which it makes no more. */
  finalCalls(): Node[] {
    const calls: Node[] = []
    const functions = new Set([this.analysis.heap.module.functions[0]])
    for (const fn of functions) {
      const call = fn.body.findLast(isCall)
      if (!call || !this.happensOnce({ fn, node: call })) continue
      calls.push(call)
      for (const callee of this.analysis.callees.get(call) ?? []) functions.add(callee)
    }
    return calls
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

  private runsOnce(fn: Fn): boolean {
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
