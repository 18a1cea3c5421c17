// Which objects last as long as the program does, and which values keep much of the heap in use.
import { type Fn, walk } from "../tree"
import type { CallGraph } from "./call-graph"
import type { FlowAnalysis } from "./flow-analysis"
import type { Place, Value } from "./values"

export class Memory {
  /** The functions that may allocate a buffer or a picture, however indirectly. */
  readonly allocators: Set<Fn>
  /** Singletons that the program never lets go. */
  readonly lasting = new Set<Value>()
  private readonly bulky: Set<Value>

  constructor(
    private readonly analysis: FlowAnalysis,
    private readonly graph: CallGraph,
  ) {
    const { heap, allocations } = analysis
    this.allocators = graph.withCallers(allocations.map(({ fn }) => fn))
    this.findLasting()
    this.bulky = new Set(heap.holders.filter(({ isBulky }) => isBulky))
    for (let size = -1; size < this.bulky.size;) {
      size = this.bulky.size
      for (const holder of heap.holders) {
        heap.countSteps(1)
        const holdsMany = holder.elements.some(
          ({ kind, isFrozen }) => kind === "bytes" && !isFrozen,
        )
        if (!this.lasting.has(holder) && (holdsMany || holder.contents.some(this.isBulky)))
          this.bulky.add(holder)
      }
    }
  }

  /** Whether holding this may keep a large buffer, or many small ones, from being freed. */
  readonly isBulky = (value: Value): boolean =>
    this.bulky.has(value) ||
    value.kind === "closure" ||
    value.boundTo.some((each) => this.bulky.has(each))

  /** Whether another fiber may allocate while this function waits, as any call may. */
  hasAllocatingRival(fn: Fn | undefined): boolean {
    return this.graph.rivalsOf(fn).some((rival) => this.allocators.has(rival))
  }

  /**
   * A global holds them for good. Or else the objects made all along point to them, and they are
   * given to the main fiber's last call, after which no fiber allocates.
   */
  private findLasting(): void {
    const { analysis, graph, lasting } = this
    const hold = (place: Place): void => {
      const objects = [...place.values].filter((value) => graph.isSingleton(value))
      if (place.isStable && objects.length === 1) lasting.add(objects[0])
    }
    for (const holder of analysis.heap.holders)
      if (!graph.isSingleton(holder)) holder.fields.forEach(hold)
    const atEnd = new Set<Value>()
    for (const call of this.hasAllocatingRival(undefined) ? [] : graph.finalCalls())
      walk(call, (each) => analysis.valuesOf(each).values.forEach((value) => atEnd.add(value)))
    for (const object of lasting) if (!atEnd.has(object)) lasting.delete(object)
    for (const [{ kind }, place] of analysis.variables) if (kind === "global") hold(place)
    for (const object of lasting) object.fields.forEach(hold)
  }
}
