import type { Fn, Module, Node } from "../tree"
import { CallGraph } from "./call-graph"
import { mayBeMany } from "./census"
import { FlowAnalysis } from "./flow-analysis"
import { Initialisation } from "./initialisation"
import { Memory } from "./memory"
import { markPresentLocals } from "./presence"
import { usesThis } from "./runtime"
import type { Place, Value } from "./values"

/** All that is known of a program as it stands. Any change to the program outdates it. */
export class Facts extends FlowAnalysis {
  graph!: CallGraph
  memory!: Memory
  /** The values that may stand for many objects at one time. */
  many!: Set<Value>
  /** The functions that may be compared with themselves. Undefined stands for any builtin. */
  private readonly compared = new Set<Fn | undefined>()

  /** Check `heap.reflection` before relying on them. Throws `TooMuchWork` past `maxSteps`. */
  static about(module: Module, maxSteps: number): Facts {
    module.functions.forEach(markPresentLocals)
    const facts = new Facts(module, maxSteps)
    while (facts.addUnwritten());
    facts.findCompared()
    facts.memory = new Memory(facts, facts.graph)
    facts.many = mayBeMany(facts, facts.graph)
    // A pass that has begun must be able to finish.
    facts.heap.maxSteps = Infinity
    return facts
  }

  /** False of an expression that never has a value, where nothing has been learnt. */
  allAre(expression: Node, test: (value: Value) => boolean): boolean {
    const flow = this.valuesOf(expression)
    return flow.values.size > 0 && !flow.some((value) => !test(value))
  }

  /** Whether the program could tell one form of a function from another: bound or not, or a closure. */
  showsItsForm(fn: Fn): boolean {
    const { isOpen, elements, fields } = this.heap.functionValue(fn)
    const hasFields =
      elements.values.size > 0 || [...fields.values()].some(({ writes }) => writes[0])
    return isOpen || hasFields || this.compared.has(fn)
  }

  /** Whether the program could tell if this value were not bound to the object that it is read from. */
  showsBinding({ kind, fn, effect, receivers }: Value): boolean {
    if (kind === "builtin") return !receivers && (usesThis(effect!) || this.compared.has(undefined))
    return (kind === "function" || kind === "closure") && (fn!.takesThis || this.showsItsForm(fn!))
  }

  /** A place that may be read before it is written holds undefined. Returns whether that led to more. */
  private addUnwritten(): boolean {
    const { heap } = this
    this.graph = new CallGraph(this)
    const initialisation = new Initialisation(this, this.graph)
    const unwritten: Place[] = []
    for (const [variable, place] of this.variables) {
      if (variable.kind === "local") continue
      initialisation.ofVariable(variable, place)
      if (!place.isInitialised) unwritten.push(place)
    }
    for (const holder of heap.holders) {
      if (holder.kind !== "object" && holder.kind !== "function") continue
      for (const [name, place] of holder.fields) {
        initialisation.ofField(holder, place)
        if (!place.isInitialised && !heap.hasMember(holder, name)) unwritten.push(place)
      }
    }
    const { findings } = heap
    for (const place of unwritten) heap.add(place, heap.nullish)
    heap.solve()
    return heap.findings > findings
  }

  private findCompared(): void {
    const isFunction = (value: Value): boolean => value.isCode() || value.kind === "builtin"
    for (const [left, right] of this.comparisons) {
      this.heap.countSteps(left.values.size + right.values.size)
      const functions = new Set([...left.values].filter(isFunction).map(({ fn }) => fn))
      for (const value of right.values)
        if (isFunction(value) && functions.has(value.fn)) this.compared.add(value.fn)
    }
  }
}
