// Proves that a field or a variable is written before it is read. It follows the code from where
// the place comes into being, and into the calls that may write it, until every path has.
import { successorsOf } from "../control-flow"
import { Op } from "../ops"
import { contains, directCallee, type Fn, isCall, type Node, type Variable } from "../tree"
import type { CallGraph } from "./call-graph"
import type { FlowAnalysis } from "./flow-analysis"
import { type Place, remembered, type Value } from "./values"

enum Outcome {
  /** On every path that returns, and before any read. */
  Written,
  Untouched,
  MaybeRead,
}

export class Initialisation {
  private readonly successors = new Map<Fn, number[][]>()
  /** With a handler about, an object may outlive the throw that cut its making short. */
  private readonly catches: boolean

  constructor(
    readonly analysis: FlowAnalysis,
    readonly graph: CallGraph,
  ) {
    this.catches = [...analysis.reached.keys()].some(({ tryDepth }) => tryDepth > 0)
  }

  ofVariable(variable: Variable, place: Place): void {
    const { owner, kind } = variable
    if (kind === "shared" && owner!.parameters.includes(variable))
      return conclude(place, true, place.writes.length === 0)
    const search = new Search(this, place, kind === "global")
    const start = kind === "global" ? this.analysis.heap.module.functions[0] : owner!
    const isWritten = search.from(start, 0) === Outcome.Written
    const isOnce = kind === "shared" || place.writes.every((site) => this.graph.happensOnce(site))
    conclude(place, isWritten, isOnce && search.metOnlyWrite())
  }

  ofField(holder: Value, place: Place): void {
    const search = new Search(this, place, holder.kind === "function")
    const [birth] = holder.births
    let outcome = Outcome.MaybeRead
    if (holder.kind === "function") outcome = search.from(this.analysis.heap.module.functions[0], 0)
    else if (holder.kind === "object" && holder.fn)
      outcome = search.from(holder.fn, 0, holder.fn.parameters[0])
    else if (holder.kind === "object" && birth.node.result)
      outcome = search.from(birth.fn, birth.fn.body.indexOf(birth.node) + 1, birth.node.result)
    const isWritten = outcome === Outcome.Written && !holder.isOpen
    conclude(place, isWritten, holder.kind === "object" && search.metOnlyWrite())
  }

  successorsIn(fn: Fn): number[][] {
    return remembered(this.successors, fn, () => successorsOf(fn.body))
  }

  /** Whether a statement could pass an unfinished object, or a closure, to a handler. */
  mayLeak({ op, operands }: Node, self: Variable | undefined): boolean {
    const leaks = (each: Node): boolean => {
      if (each.op === Op.Closure || (self && each.variable === self)) return true
      return each.op !== Op.Field && each.operands.some(leaks)
    }
    return this.catches && operands.slice(op === Op.SetField ? 1 : 0).some(leaks)
  }
}

function conclude(place: Place, isInitialised: boolean, isWrittenOnce: boolean): void {
  place.isInitialised = isInitialised
  place.isStable = isInitialised && isWrittenOnce
}

class Search {
  private readonly reads: Set<Node>
  private readonly writes: Set<Node>
  private readonly readers: Fn[]
  private readonly outcomes = new Map<Fn, Outcome>()
  private readonly firstWrites = new Set<Node>()
  private readonly underWay = new Set<Fn>()

  /** There is only one of a global, so any write is to the one being followed. */
  constructor(
    private readonly context: Initialisation,
    private readonly place: Place,
    private readonly isGlobal: boolean,
  ) {
    this.reads = new Set(place.reads.map(({ node }) => node))
    this.writes = new Set(place.writes.map(({ node }) => node))
    this.readers = [...new Set(place.reads.map(({ fn }) => fn))]
  }

  /** Whether there is one write, which the search met and which cannot come round again. */
  metOnlyWrite(): boolean {
    const { graph } = this.context
    return (
      this.writes.size === 1 &&
      this.place.writes.every((site) => this.firstWrites.has(site.node) && !graph.isInLoop(site))
    )
  }

  /** For a field, `self` is the local that holds the new object. */
  from(fn: Fn, start: number, self?: Variable): Outcome {
    if (this.underWay.has(fn)) return Outcome.MaybeRead
    this.underWay.add(fn)
    const successors = this.context.successorsIn(fn)
    const pending = new Set([start])
    let worst = Outcome.Written
    for (const at of pending) {
      const outcome = this.step(fn, fn.body[at], self)
      if (outcome === Outcome.MaybeRead) return outcome
      if (outcome === Outcome.Written) continue
      if (fn.body[at].op === Op.Return) worst = Outcome.Untouched
      for (const next of successors[at]) pending.add(next)
    }
    this.underWay.delete(fn)
    return worst
  }

  private step(fn: Fn, statement: Node, self: Variable | undefined): Outcome {
    const { op, operands, result, variable } = statement
    const losesSelf = self && (result === self || variable === self)
    const reads = this.readers.includes(fn) && contains(statement, (each) => this.reads.has(each))
    if (op === Op.Try || losesSelf || reads) return Outcome.MaybeRead
    if (this.writes.has(statement) && (!self || operands[0].variable === self)) {
      // Any other function could be called again for the same object.
      if (this.isGlobal || fn.isConstructor || this.underWay.size === 1)
        this.firstWrites.add(statement)
      return Outcome.Written
    }
    const helper = isCall(statement) ? this.intoHelper(statement, self) : undefined
    if (helper !== undefined) return helper
    if (!this.isGlobal && this.context.mayLeak(statement, self)) return Outcome.MaybeRead
    if (!isCall(statement)) return Outcome.Untouched
    const { callees, background } = this.context.analysis
    const mayRun = [...(callees.get(statement) ?? []), ...background]
    return mayRun.some((each) => this.reachesOneOf(each, this.readers))
      ? Outcome.MaybeRead
      : Outcome.Untouched
  }

  private reachesOneOf(fn: Fn, functions: Fn[]): boolean {
    const reached = this.context.graph.withCallees(fn)
    return functions.some((each) => reached.has(each))
  }

  private intoHelper(statement: Node, self: Variable | undefined): Outcome | undefined {
    const callee = directCallee(statement)
    if (!callee || callee.fn.hasRest || !(self || this.isGlobal)) return undefined
    const { fn, receiver } = callee
    const writers = this.place.writes.map((site) => site.fn)
    if (!this.reachesOneOf(fn, writers)) return undefined
    if (!self) return remembered(this.outcomes, fn, () => this.from(fn, 0))
    const given = [...(fn.takesThis ? [receiver] : []), ...statement.operands.slice(1)]
    const parameter = fn.parameters[given.findIndex((each) => each?.variable === self)]
    return parameter && this.from(fn, 0, parameter)
  }
}
