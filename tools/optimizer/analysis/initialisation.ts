// Proves that a field or a variable is written before it is read, and perhaps never again. It follows
// the code from where the place comes into being, and into the calls that may write it, until every
// path has. Any call may wait, and so let every other fiber run.
import { successorsOf } from "../control-flow"
import { Op } from "../ops"
import {
  baseClassOf,
  contains,
  directCallee,
  type Fn,
  isCall,
  type Node,
  type Variable,
} from "../tree"
import type { CallGraph } from "./call-graph"
import type { FlowAnalysis } from "./flow-analysis"
import { type Located, LOOKUPS_PER_STEP, type Place, remembered, type Value } from "./values"

enum Outcome {
  /** On every path that returns, and before any read. */
  Written,
  Untouched,
  MaybeRead,
}

export class Initialisation {
  readonly main: Fn
  private readonly successors = new Map<Fn, number[][]>()
  /** With a handler about, an object may outlive the throw that cut its making short. */
  private readonly catches: boolean

  constructor(
    readonly analysis: FlowAnalysis,
    readonly graph: CallGraph,
  ) {
    this.main = analysis.heap.module.functions[0]
    this.catches = [...analysis.reached.keys()].some(({ tryDepth }) => tryDepth > 0)
  }

  ofVariable(variable: Variable, place: Place): void {
    const { owner, kind } = variable
    if (kind === "shared" && owner!.parameters.includes(variable))
      return conclude(place, true, place.writes.length === 0)
    const isOncePerFrame = (site: Located): boolean =>
      site.fn === owner && !this.graph.isInLoop(site)
    const search = new Search(this, place, kind === "global" ? undefined : owner)
    const isWritten =
      search.from(owner && kind === "shared" ? owner : this.main, 0) === Outcome.Written
    conclude(place, isWritten, this.isWrittenOnce(place, isOncePerFrame))
  }

  ofField(holder: Value, place: Place): void {
    const isWritten =
      !holder.isOpen && place.writes.length > 0 && this.isFieldWritten(holder, place)
    const isOnce =
      holder.kind === "object" && this.isWrittenOnce(place, (site) => this.isOncePerObject(site))
    conclude(place, isWritten, isOnce)
  }

  successorsIn(fn: Fn): number[][] {
    return remembered(this.successors, fn, () => successorsOf(fn.body))
  }

  /** How many times a statement hands on an unfinished object, or a closure, where a handler could meet it. */
  leaksIn({ op, operands }: Node, self: Variable | undefined): number {
    if (!this.catches) return 0
    const leaks = (each: Node): number => {
      if (each.op === Op.Closure || (self && each.variable === self)) return 1
      const isOwnField = each.op === Op.Field && each.operands[0].op === Op.Load
      if (isOwnField && !this.analysis.valuesOf(each).some(({ receivers }) => !!receivers)) return 0
      return each.operands.reduce((sum, operand) => sum + leaks(operand), 0)
    }
    const isOwnWrite = op === Op.SetField && operands[0].op === Op.Load
    return operands.slice(isOwnWrite ? 1 : 0).reduce((sum, operand) => sum + leaks(operand), 0)
  }

  private isFieldWritten(holder: Value, place: Place): boolean {
    const { kind, fn, births } = holder
    if (kind === "function") {
      const isNamed = place.writes.every(({ node }) => node.operands[0].op === Op.Function)
      return isNamed && new Search(this, place, undefined).from(this.main, 0) === Outcome.Written
    }
    if (fn) return new Search(this, place, fn).from(fn, 0, fn.parameters[0]) === Outcome.Written
    const [birth] = births
    if (!birth?.node.result) return false
    const next = birth.fn.body.indexOf(birth.node) + 1
    return (
      new Search(this, place, birth.fn).from(birth.fn, next, birth.node.result) === Outcome.Written
    )
  }

  private isWrittenOnce({ writes }: Place, isOnceForEach: (write: Located) => boolean): boolean {
    const [write] = writes
    const isOnly = write && writes.every(({ node }) => node === write.node)
    return isOnly && (this.graph.happensOnce(write) || isOnceForEach(write))
  }

  /** Whether a write meets only an object that this call of its function made, or is constructing. */
  private isOncePerObject(write: Located): boolean {
    const { fn, node } = write
    const self = node.operands[0].op === Op.Load ? node.operands[0].variable! : undefined
    if (!self || this.graph.isInLoop(write)) return false
    if (self === fn.parameters[0]) return fn.isConstructor && this.constructsOnce(fn)
    const settings = fn.body.filter(({ result }) => result === self)
    return (
      self.kind === "local" &&
      !fn.parameters.includes(self) &&
      settings.every(({ op }) => op === Op.NewMap)
    )
  }

  /** Whether every call of a constructor makes an object, or is the one `super` of such a call. */
  private constructsOnce(constructor: Fn): boolean {
    const { callers, boundCalls, background } = this.analysis
    const onOld = (callers.get(constructor) ?? []).filter(({ node }) => boundCalls.has(node))
    const isOnlySuper = (site: Located): boolean =>
      baseClassOf(site.fn) === constructor &&
      directCallee(site.node)?.receiver?.variable === site.fn.parameters[0] &&
      !this.graph.isInLoop(site) &&
      onOld.every((other) => other === site || other.fn !== site.fn) &&
      this.constructsOnce(site.fn)
    return !background.has(constructor) && onOld.every(isOnlySuper)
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
  private readonly writers: Fn[]
  private readonly outcomes = new Map<Fn | Variable, Outcome>()
  private isReadByRival: boolean | undefined

  /** `maker` brings the place into being. Without one, it is there from the start, and only once. */
  constructor(
    private readonly context: Initialisation,
    place: Place,
    private readonly maker: Fn | undefined,
  ) {
    this.reads = new Set(place.reads.map(({ node }) => node))
    this.writes = new Set(place.writes.map(({ node }) => node))
    this.readers = [...new Set(place.reads.map(({ fn }) => fn))]
    this.writers = [...new Set(place.writes.map(({ fn }) => fn))]
  }

  /** For a field, `self` is the variable that holds the new object. */
  from(fn: Fn, start: number, self?: Variable): Outcome {
    const { context } = this
    if (this.reads.size === 0) return Outcome.Written
    // A closure could set it to another object.
    if (self?.kind === "shared" && context.analysis.placeOf(self).writes.length > 0)
      return Outcome.MaybeRead
    const successors = context.successorsIn(fn)
    const pending = new Set([start])
    let worst = Outcome.Written
    for (const at of pending) {
      context.analysis.heap.countSteps(1)
      const outcome = this.step(fn, fn.body[at], self)
      if (outcome === Outcome.MaybeRead) return outcome
      if (outcome === Outcome.Written) continue
      if (fn.body[at].op === Op.Return) worst = Outcome.Untouched
      for (const next of successors[at]) pending.add(next)
    }
    return worst
  }

  private step(fn: Fn, statement: Node, self: Variable | undefined): Outcome {
    const { op, operands, result } = statement
    const reads = this.readers.includes(fn) && contains(statement, (each) => this.reads.has(each))
    if (op === Op.Try || (self && result === self) || reads) return Outcome.MaybeRead
    if (this.writes.has(statement) && (!self || operands[0].variable === self))
      return Outcome.Written
    const helper = this.helperOf(statement, self)
    const leaks = this.maker ? this.context.leaksIn(statement, self) : 0
    if (leaks > (helper ? 1 : 0)) return Outcome.MaybeRead
    if (helper) return this.through(...helper)
    if (!isCall(statement)) return Outcome.Untouched
    this.isReadByRival ??= this.reachOneOf(this.context.graph.rivalsOf(this.maker), this.readers)
    const callees = this.context.analysis.callees.get(statement) ?? []
    return this.isReadByRival || this.reachOneOf(callees, this.readers)
      ? Outcome.MaybeRead
      : Outcome.Untouched
  }

  private reachOneOf(roots: Iterable<Fn>, functions: Fn[]): boolean {
    for (const root of roots) {
      this.context.analysis.heap.countSteps(1 + functions.length / LOOKUPS_PER_STEP)
      const reached = this.context.graph.withCallees(root)
      if (functions.some((each) => reached.has(each))) return true
    }
    return false
  }

  /** A function that is named outright and may do the write, with its parameter for the object. */
  private helperOf(statement: Node, self: Variable | undefined): [Fn, Variable?] | undefined {
    const callee = directCallee(statement)
    if (!callee || callee.fn.hasRest || (this.maker && !self)) return undefined
    const { fn, receiver } = callee
    if (!this.reachOneOf([fn], this.writers)) return undefined
    if (!self) return [fn]
    const given = [...(fn.takesThis ? [receiver] : []), ...statement.operands.slice(1)]
    const parameter = fn.parameters[given.findIndex((each) => each?.variable === self)]
    return parameter && [fn, parameter]
  }

  private through(fn: Fn, self?: Variable): Outcome {
    const key = self ?? fn
    if (!this.outcomes.has(key)) {
      // A recursive call meets this answer.
      this.outcomes.set(key, Outcome.MaybeRead)
      this.outcomes.set(key, this.from(fn, 0, self))
    }
    return this.outcomes.get(key)!
  }
}
