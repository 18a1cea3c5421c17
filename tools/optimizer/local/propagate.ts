// Puts a local's value where the local is read.
//   t = this.x; f(t)  ->  f(this.x)          t = u; f(t); g(t)  ->  f(u); g(u)
// Only for a local that is set in one place. A value that is more than a copy moves only to a
// single reader in the same run of statements, and past nothing that could change it, or fail first.
import type { Liveness } from "../control-flow"
import { canFail, hasEffect, heightOf, isConstant, readsState, stackDepth } from "../effects"
import { allocatesInPlace, restsOnOrder, restsOnOrderItself } from "../effects"
import { MAX_STACK_DEPTH, Op } from "../ops"
import { bytesOf } from "../size"
import { append, become, contains, copyOf, type Fn, isCall, load, localOf, node } from "../tree"
import { makesClosure, type Node, type Variable, walk } from "../tree"

const LOAD_BYTES = 2
const STORE_BYTES = 2
/** Every pass recurses over trees, and this is the one that joins statements into taller ones. */
const MAX_HEIGHT = 40

/** A local that is set once. */
interface Definition {
  statement: Node
  at: number
  local: Variable
  value: Node
  reads: { read: Node; at: number }[]
}

export function propagateCopies(fn: Fn, liveness: () => Liveness): boolean {
  const definitions = definitionsIn(fn)
  const live = definitions.some(({ value }) => localOf(value)) ? liveness() : undefined
  const outdated = new Map<Variable, bigint>()
  fn.body.forEach(({ result }, at) => {
    if (result && live) outdated.set(result, (outdated.get(result) ?? 0n) | live.after[at])
  })
  // These have gained readers, so they wait for the next round.
  const sources = new Set<Variable>()
  return removeWhere(fn, definitions, ({ local, value, reads }) => {
    const source = localOf(value)
    if (sources.has(local)) return false
    if (source) {
      if ((outdated.get(source) ?? 0n) & live!.bit(local)) return false
      sources.add(source)
    } else {
      const isFixed = isConstant(value) || (value.op === Op.Load && value.stable)
      const growth = reads.length * (bytesOf(value) - LOAD_BYTES) - bytesOf(value) - STORE_BYTES
      if (!isFixed || growth > 0) return false
    }
    for (const { read } of reads)
      become(read, { ...copyOf(value), safe: value.safe || read.safe, isKept: read.isKept })
    return true
  })
}

export function forwardValues(fn: Fn): boolean {
  const { body } = fn
  const isKept = makesClosure(fn)
  const moved = new Set<Node>()
  // From the last, so that a value need not pass one that is about to move itself.
  const homes = new Map<number, number>()
  return removeWhere(fn, definitionsIn(fn).reverse(), ({ statement, at, value, reads }) => {
    if (reads.length !== 1) return false
    const { read, at: readAt } = reads[0]
    const end = homes.get(readAt) ?? readAt
    if (end <= at) return false
    // The call may need the memory that such a local would then still hold.
    const holdsOn =
      !localOf(value) &&
      contains(value, (each) => !!localOf(each)?.borrowed && !each.variable!.isLight)
    // A throw would leave it in a frame that a closure keeps.
    if (holdsOn && isKept && body.slice(at + 1, end + 1).some(canFail)) return false
    const mayFail = canFail(value)
    const isFragile = mayFail || readsState(value)
    if (mayFail && evaluatedBefore(read, body[end]).some(restsOnOrderItself)) return false
    for (const passed of body.slice(at + 1, end)) {
      if (moved.has(passed)) continue
      if (passed.op === Op.Label || (isFragile && hasEffect(passed))) return false
      if (holdsOn && (isCall(passed) || allocatesInPlace(passed))) return false
      if (mayFail && restsOnOrder(passed)) return false
      if (passed.result && contains(value, (each) => each.variable === passed.result)) return false
    }
    const old = { ...read }
    become(read, value)
    if (stackDepth(body[end]) > MAX_STACK_DEPTH || heightOf(body[end]) > MAX_HEIGHT) {
      become(read, old)
      return false
    }
    // The value's own reads are found again by identity, so its root must not be a read.
    if (value.op === Op.Load) homes.set(at, -1)
    else homes.set(at, end)
    moved.add(statement)
    return true
  })
}

/** `m = F.bind(x); ...; m(a)` becomes `m = x; ...; F.bind(m)(a)`, so that the call names its function. */
export function forwardMethods(fn: Fn): boolean {
  if (!fn.body.some(({ op, operands }) => op === Op.Assign && operands[0].op === Op.Bind))
    return false
  let changed = false
  for (const { statement, local, value, reads } of definitionsIn(fn)) {
    if (value.op !== Op.Bind || value.operands[0].op !== Op.Function) continue
    if (!reads.every(({ read, at }) => isCall(fn.body[at]) && fn.body[at].operands[0] === read))
      continue
    const [method, receiver] = value.operands
    statement.operands = [receiver]
    for (const { read } of reads)
      become(read, node(Op.Bind, read.site, [copyOf(method), load(local, read.site)]))
    changed = true
  }
  return changed
}

function evaluatedBefore(part: Node, statement: Node): Node[] {
  const order: Node[] = []
  walk(statement, (each) => order.push(each))
  return order.slice(0, order.indexOf(part))
}

function definitionsIn(fn: Fn): Definition[] {
  if (!fn.body.some(({ op }) => op === Op.Assign)) return []
  const writes = new Map(fn.parameters.map((parameter) => [parameter, 1]))
  const reads = new Map<Variable, Definition["reads"]>()
  fn.body.forEach((statement, at) => {
    if (statement.result) writes.set(statement.result, (writes.get(statement.result) ?? 0) + 1)
    walk(statement, (read) => localOf(read) && append(reads, read.variable!, { read, at }))
  })
  return fn.body.flatMap((statement, at) => {
    const { op, operands, result: local } = statement
    if (op !== Op.Assign || !local || writes.get(local) !== 1) return []
    return { statement, at, local, value: operands[0], reads: reads.get(local) ?? [] }
  })
}

function removeWhere(fn: Fn, all: Definition[], test: (each: Definition) => boolean): boolean {
  const removed = new Set(all.filter(test).map(({ statement }) => statement))
  fn.body = fn.body.filter((statement) => !removed.has(statement))
  return removed.size > 0
}
