import type { Module } from "../tree"
import { CallGraph } from "./call-graph"
import { FlowAnalysis } from "./flow-analysis"
import { methodOf } from "./heap"
import { Initialisation } from "./initialisation"
import { markPresentLocals } from "./presence"
import type { Place } from "./values"

/** All that is known of a program as it stands. Any change to the program outdates it. */
export class Facts extends FlowAnalysis {
  graph!: CallGraph

  /** Check `heap.reflection` before relying on them. */
  static about(module: Module): Facts {
    module.functions.forEach(markPresentLocals)
    const facts = new Facts(module)
    while (facts.addUnwritten());
    return facts
  }

  /** A place that may be read before it is written holds undefined. Returns whether that is news. */
  private addUnwritten(): boolean {
    const { heap } = this
    const sizeBefore = this.size()
    this.graph = new CallGraph(this)
    const initialisation = new Initialisation(this, this.graph)
    const unwritten: Place[] = [...heap.native.fields.values()].filter(({ writes }) => writes[0])
    for (const [variable, place] of this.variables) {
      if (variable.kind === "local") continue
      initialisation.ofVariable(variable, place)
      if (!place.isInitialised) unwritten.push(place)
    }
    for (const holder of heap.holders) {
      for (const [name, place] of holder.fields) {
        const isInherited = holder.kind !== "object" || methodOf(holder.fn, name)
        if (isInherited && place.writes.length === 0) continue
        initialisation.ofField(holder, place)
        if (!place.isInitialised) unwritten.push(place)
      }
    }
    for (const place of unwritten) heap.add(place, heap.nullish)
    heap.solve()
    return this.size() > sizeBefore
  }

  /** Grows whenever an undefined `this` lets more code run. */
  private size(): number {
    let size = this.heap.holders.length
    for (const sites of this.callers.values()) size += sites.length
    return size
  }
}
