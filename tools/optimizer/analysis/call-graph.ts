import { statementsInLoops } from "../control-flow"
import type { Fn, Node } from "../tree"
import type { FlowAnalysis } from "./flow-analysis"
import { type Located, LOOKUPS_PER_STEP, remembered, type Value } from "./values"

export class CallGraph {
  private readonly loops = new Map<Fn, Set<Node>>()
  private readonly callees = new Map<Fn, Fn[]>()
  private readonly reaches = new Map<Fn, Set<Fn>>()
  private readonly runOnce = new Map<Fn, boolean>()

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
