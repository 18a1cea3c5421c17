// Which objects last as long as the program does, and which values keep much of the heap in use.
import { Op } from "../ops"
import { contains, type Fn, isCall, localOf, type Node, type Variable, walk } from "../tree"
import { asksForLittle } from "./builtins"
import type { CallGraph } from "./call-graph"
import type { FlowAnalysis } from "./flow-analysis"
import { type Effect, FRUGAL } from "./runtime"
import {
  type Flow,
  type Located,
  LOOKUPS_PER_STEP,
  type Place,
  remembered,
  type Value,
} from "./values"
import { isElementKey } from "./world"

const FEW_OPERANDS = 24

export class Memory {
  /** The operations that may themselves allocate much. */
  readonly allocations = new Set<Node>()
  /** The functions that may, however indirectly. */
  readonly allocators: Set<Fn>
  /** Singletons that the program never lets go. */
  readonly lasting = new Set<Value>()
  private readonly bulky = new Set<Value>()
  private readonly mentions = new Map<Fn, Map<Variable, Set<Node>> | null>()
  private readonly hasPictureInFlash: boolean

  constructor(
    private readonly analysis: FlowAnalysis,
    private readonly graph: CallGraph,
  ) {
    this.hasPictureInFlash = analysis.heap.holders.some(({ isInFlash }) => isInFlash)
    const allocators = [...analysis.reached.keys()].filter((fn) => this.noteAllocationsIn(fn))
    this.allocators = graph.withCallers(allocators)
    this.findLasting()
    this.findBulky()
  }

  /** Whether holding this may keep much memory from being freed. */
  readonly isBulky = (value: Value): boolean =>
    this.bulky.has(value) ||
    (value.isCode() && !!value.fn!.parent) ||
    this.some(value.boundTo, (each) => this.bulky.has(each) || each.isCode() || !!each.effect)

  /** Whether another fiber may allocate while this function waits, as any call may. */
  hasAllocatingRival(fn: Fn | undefined): boolean {
    return this.graph.rivalsOf(fn).some((rival) => this.allocators.has(rival))
  }

  private countLookups(count: number): void {
    this.analysis.heap.countSteps(count / LOOKUPS_PER_STEP)
  }

  /** `flow.some`, counted against the analysis's bound. */
  private some(flow: Flow, test: (value: Value) => boolean): boolean {
    return flow.some((value) => {
      this.countLookups(1)
      return test(value)
    })
  }

  /** Leaving aside what it holds. An array, or an object used as a table, can be any size. */
  private isSmallItself({ kind, isSmall, births, prototype, anyField, elements }: Value): boolean {
    if (kind === "bytes") return isSmall || prototype === this.analysis.heap.runtime.image
    if (kind === "object") return anyField.values.size + elements.values.size === 0
    return kind !== "array" || (births.length === 1 && this.isArgumentList(births[0]))
  }

  /** Whether an array is only given a few items by `push`, outside any loop, and then copied or spread. */
  private isArgumentList({ fn, node: { result } }: Located): boolean {
    const isList = ({ variable }: Node): boolean => variable === result
    const isHarmless = (node: Node): boolean => {
      const [callee, ...given] = node.operands
      walk(node, () => this.countLookups(1))
      this.countLookups(this.analysis.callees.get(node)?.size ?? 0)
      if (node.op === Op.CallSpread)
        return (
          !contains(callee, isList) &&
          isList(given[0]) &&
          ![...(this.analysis.callees.get(node) ?? [])].some(({ hasRest }) => hasRest)
        )
      const isCopied =
        String(this.analysis.effects.get(node)) === "pushRange" && !this.analysis.callees.has(node)
      if (isCopied) return !contains(callee, isList) && given.every(localOf)
      const pushes = node.op === Op.Call && callee.value === "push" && callee.operands.some(isList)
      return (
        pushes &&
        !this.analysis.callees.has(node) &&
        !given.some((each) => contains(each, isList)) &&
        !this.graph.isInLoop({ fn, node })
      )
    }
    const mentions = remembered(this.mentions, fn, () =>
      fn.body.some(({ op }) => op === Op.CallSpread) ? this.mentionsIn(fn) : null,
    )
    if (!result || !mentions) return false
    const uses = [...(mentions.get(result) ?? [])]
    return uses.flatMap(({ operands }) => operands).length <= FEW_OPERANDS && uses.every(isHarmless)
  }

  /** The statements that name each variable. */
  private mentionsIn({ body }: Fn): Map<Variable, Set<Node>> {
    const mentions = new Map<Variable, Set<Node>>()
    for (const statement of body)
      walk(statement, ({ variable }) => {
        this.countLookups(1)
        if (variable) remembered(mentions, variable, () => new Set<Node>()).add(statement)
      })
    return mentions
  }

  private noteAllocationsIn({ body }: Fn): boolean {
    const { size } = this.allocations
    const note = (each: Node): unknown => this.mayAllocateMuch(each) && this.allocations.add(each)
    for (const statement of body) {
      if (this.hasPictureInFlash) walk(statement, note)
      else note(statement)
    }
    return this.allocations.size > size
  }

  private mayAllocateMuch(tree: Node): boolean {
    const { analysis } = this
    const { op, operands, value } = tree
    this.countLookups(1)
    if (isCall(tree))
      return !!analysis.effects.get(tree)?.some((each) => !this.isFrugal(each, tree))
    // To read a picture's `buffer` is to copy it out of flash.
    const readsPixels =
      op === Op.Field
        ? value === "buffer"
        : op === Op.Index && this.some(analysis.valuesOf(operands[1]), (key) => !isElementKey(key))
    return (
      op === Op.NewBuffer ||
      (readsPixels && this.some(analysis.valuesOf(operands[0]), ({ isInFlash }) => isInFlash))
    )
  }

  private isFrugal(effect: Effect, call: Node): boolean {
    if (effect === "drawing") return !this.hasPictureInFlash || this.isOnPictureInHeap(call)
    return effect === "buffer" ? asksForLittle(call) : FRUGAL.has(effect)
  }

  private isOnPictureInHeap({ operands: [{ op, operands, value }] }: Node): boolean {
    const mayLeadToFlash = ({ kind, isInFlash, fields, anyField }: Value): boolean =>
      kind !== "bytes" ||
      isInFlash ||
      anyField.values.size > 0 ||
      !!fields.get(value as string)?.values.size
    const { nullish } = this.analysis.heap
    return (
      op === Op.Field &&
      !this.some(
        this.analysis.valuesOf(operands[0]),
        (each) => each !== nullish && mayLeadToFlash(each),
      )
    )
  }

  /** All but those that last anyway, or are shown to be small and to hold only what is light. */
  private findBulky(): void {
    const { bulky, lasting } = this
    const { heap } = this.analysis
    for (const holder of heap.holders)
      if (!lasting.has(holder) && holder.kind !== "runtime") bulky.add(holder)
    // A packet is freed like any object, with whatever the program has hung on it.
    bulky.add(heap.runtime.jacdac)
    const small = new Set([...bulky].filter((holder) => this.isSmallItself(holder)))
    // Objects that can lead back to their own sort, as a list's do, are never shown to be light.
    for (let size = Infinity; bulky.size < size;) {
      size = bulky.size
      heap.countSteps(size)
      for (const holder of bulky)
        if (small.has(holder) && !this.some(holder.contents, this.isBulky)) bulky.delete(holder)
    }
  }

  /**
   * A variable is sure to be given them, and to keep them: a global, or one of a frame that stays
   * through the main fiber's last call, after which no fiber allocates. Or a field of such an object is.
   */
  private findLasting(): void {
    const { analysis, graph, lasting } = this
    const hold = (place: Place): void => {
      const object = place.only()
      if (object && graph.isSingleton(object)) lasting.add(object)
    }
    const isSure = (write: Located): boolean =>
      graph.isCertain(write) &&
      (write.node.op === Op.Store || !!analysis.valuesOf(write.node.operands[0]).only())
    const holdIfSure = (place: Place): void => {
      const isCandidate = place.isStable && place.only()?.kind === "object"
      if (isCandidate && place.writes.every(isSure)) hold(place)
    }
    for (const { call, callee } of this.hasAllocatingRival(undefined) ? [] : graph.finalCalls()) {
      walk(call, (each) => each.isKept && localOf(each) && hold(analysis.placeOf(each.variable!)))
      for (const parameter of callee?.parameters ?? []) {
        const place = analysis.placeOf(parameter)
        this.countLookups(callee!.body.length)
        const isSet =
          place.writes.length > 0 || callee!.body.some(({ result }) => result === parameter)
        if (!parameter.borrowed && !isSet) hold(place)
      }
    }
    for (const [{ kind }, place] of analysis.variables) if (kind === "global") holdIfSure(place)
    for (const object of lasting) object.fields.forEach(holdIfSure)
  }
}
