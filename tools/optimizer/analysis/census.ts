// Which values may stand for many objects at one time: whatever an array, a table, a chain of any
// length or another fiber leads to through fields, unless a few statements make it, each just once.
// A function leads on to what it keeps, other functions included. One in a field is not followed,
// nor is its receiver: every scene of a game would count as many, as its menu's actions keep it.
import { Op } from "../ops"
import { append, type Fn, type Variable, walkBody } from "../tree"
import type { CallGraph } from "./call-graph"
import type { FlowAnalysis } from "./flow-analysis"
import { LOOKUPS_PER_STEP, type Value } from "./values"

/** Up to this many objects of one sort are few. */
const FEW_BIRTHS = 8

export function mayBeMany(facts: FlowAnalysis, graph: CallGraph): Set<Value> {
  const { background, heap } = facts
  const items = new Set(
    heap.holders.flatMap(({ elements, anyField }) => [...elements.values, ...anyField.values]),
  )
  const collected = new Set([...items].flatMap(withReceivers))
  const frames = new Set([
    ...[...items].flatMap(frameKeptBy),
    ...[...background].flatMap((root) => [...graph.withCallees(root)]),
    ...framesInChains(facts, graph),
  ])
  heap.countSteps(collected.size)
  for (const fn of frames) {
    if (fn.parent) frames.add(fn.parent)
    for (const value of valuesInFrame(fn, facts)) {
      for (const each of withReceivers(value)) collected.add(each)
      for (const kept of frameKeptBy(value)) frames.add(kept)
    }
  }
  const isFew = ({ births }: Value): boolean =>
    births.length > 0 &&
    births.length <= FEW_BIRTHS &&
    births.every((birth) => graph.happensOnce(birth))
  const candidates = heap.holders.filter((each) => !isFew(each))
  return reachedFromRootOrRing(candidates, ({ contents }) => [...contents.values], collected, facts)
}

function withReceivers(value: Value): Value[] {
  return [value, ...value.boundTo.values]
}

function frameKeptBy(value: Value): Fn[] {
  return value.isCode() && value.fn!.parent ? [value.fn!.parent] : []
}

/** Those whose closures can see a closure of an earlier call, and so on without end. */
function framesInChains(facts: FlowAnalysis, graph: CallGraph): Set<Fn> {
  const seen = new Map<Fn, Fn[]>()
  for (const [variable, { values, writes }] of facts.variables) {
    const { kind, owner } = variable
    if (kind !== "shared") continue
    // A local function belongs to this call, so it leads to no earlier one.
    const isMadeHere = writes.every(({ node }) => node.operands[0]?.op === Op.Closure)
    if (isMadeHere && !owner!.parameters.includes(variable)) continue
    facts.heap.countSteps(values.size / LOOKUPS_PER_STEP)
    for (const kept of [...values].flatMap(frameKeptBy)) append(seen, owner!, kept)
  }
  const repeated = [...facts.reached.keys()].filter((fn) => !graph.runsOnce(fn))
  const keptBy = (fn: Fn): Fn[] => [...(seen.get(fn) ?? []), ...(fn.parent ? [fn.parent] : [])]
  return reachedFromRootOrRing(repeated, keptBy, new Set(), facts)
}

/** Strikes off each candidate, unless it is a root or one that is left leads to it. */
function reachedFromRootOrRing<Item>(
  candidates: Item[],
  leadsTo: (item: Item) => Item[],
  roots: Set<Item>,
  { heap }: FlowAnalysis,
): Set<Item> {
  const waysIn = new Map(candidates.map((each) => [each, roots.has(each) ? Infinity : 0]))
  const count = (item: Item, change: number): Item[] => {
    const onward = leadsTo(item)
    heap.countSteps((1 + onward.length) / LOOKUPS_PER_STEP)
    const counted = onward.filter((each) => waysIn.has(each))
    for (const each of counted) waysIn.set(each, waysIn.get(each)! + change)
    return counted
  }
  for (const each of candidates) count(each, 1)
  const struck = new Set(candidates.filter((each) => waysIn.get(each) === 0))
  for (const item of struck)
    for (const each of count(item, -1)) if (waysIn.get(each) === 0) struck.add(each)
  return new Set(candidates.filter((each) => !struck.has(each)))
}

function valuesInFrame(fn: Fn, facts: FlowAnalysis): Value[] {
  const own = new Set<Variable | undefined>(fn.parameters)
  walkBody(fn, ({ result, variable }) => own.add(variable?.owner === fn ? variable : result))
  const values = [...own].flatMap((each) => [...(facts.variables.get(each!)?.values ?? [])])
  facts.heap.countSteps((fn.body.length + values.length) / LOOKUPS_PER_STEP)
  return values
}
