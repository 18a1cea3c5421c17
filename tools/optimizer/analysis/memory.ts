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
  private readonly bulky = new Set<Value>()

  constructor(
    private readonly analysis: FlowAnalysis,
    private readonly graph: CallGraph,
  ) {
    const { allocations } = analysis
    this.allocators = graph.withCallers(allocations.map(({ fn }) => fn))
    this.findLasting()
    const withBuffers = this.withHolders(({ kind }) => kind === "bytes", new Set())
    const hasMany = ({ elements, anyField }: Value): boolean =>
      [elements, anyField].some((stored) => stored.some((value) => withBuffers.has(value)))
    this.withHolders(
      (value) => value.isBulky || (!this.lasting.has(value) && hasMany(value)),
      this.bulky,
      this.isBulky,
    )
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

  /** Fills `found` with the values that pass, and those that hold one without lasting anyway. */
  private withHolders(
    passes: (value: Value) => boolean,
    found: Set<Value>,
    counts = (value: Value): boolean => found.has(value),
  ): Set<Value> {
    const { heap } = this.analysis
    for (const holder of heap.holders.filter(passes)) found.add(holder)
    for (let size = -1; size < found.size;) {
      size = found.size
      heap.countSteps(heap.holders.length)
      for (const holder of heap.holders)
        if (!this.lasting.has(holder) && holder.contents.some(counts)) found.add(holder)
    }
    return found
  }

  /**
   * A global holds them for good. Or else the objects made all along point to them, and they are
   * given to the main fiber's last call, after which no fiber allocates.
   */
  private findLasting(): void {
    const { analysis, graph, lasting } = this
    const hold = (place: Place): void => {
      const object = place.only()
      if (object && place.isStable && graph.isSingleton(object)) lasting.add(object)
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
