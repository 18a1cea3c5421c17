// Where control can go within one function, and which locals are live on the way. Exceptions
// need no edges: in a function that has a `try`, the source's variables are all shared.
import { Op } from "./ops"
import { type Fn, localOf, type Node, type Variable } from "./tree"

const NEVER_FALLS_THROUGH = new Set([Op.Jump, Op.Return, Op.Throw, Op.EndTry, Op.JumpOutOfTry])

export function fallsThrough({ op }: Node): boolean {
  return !NEVER_FALLS_THROUGH.has(op)
}

export function labelPositions(body: Node[]): Map<Node, number> {
  const positions = new Map<Node, number>()
  body.forEach((statement, at) => statement.op === Op.Label && positions.set(statement, at))
  return positions
}

/** For each statement, the positions of those that can come next. */
export function successorsOf(body: Node[]): number[][] {
  const labels = labelPositions(body)
  return body.map((statement, at) => {
    const next = fallsThrough(statement) && at + 1 < body.length ? [at + 1] : []
    if (statement.target) next.push(labels.get(statement.target)!)
    return next
  })
}

/** All the statements that can run twice in one call: those that a backward jump spans. */
export function statementsInLoops({ body, tryDepth }: Fn): Set<Node> {
  const labels = labelPositions(body)
  const inLoops = new Set<Node>()
  body.forEach(({ target }, end) => {
    if (target) for (let at = labels.get(target)!; at <= end; at++) inLoops.add(body[at])
  })
  // A `continue` runs a `finally` that lies beyond its jump.
  return tryDepth && inLoops.size > 0 ? new Set(body) : inLoops
}

/** Sets of one function's locals, as bits. */
export class LocalSets {
  readonly locals: Variable[] = []
  private readonly bits = new Map<Variable, bigint>()

  bit(local: Variable | undefined): bigint {
    if (!local) return 0n
    let bit = this.bits.get(local)
    if (bit === undefined) this.bits.set(local, (bit = 1n << BigInt(this.locals.push(local) - 1)))
    return bit
  }

  readBy(tree: Node): bigint {
    if (tree.op === Op.Load) return this.bit(localOf(tree))
    let set = 0n
    for (let at = 0; at < tree.operands.length; at++) set |= this.readBy(tree.operands[at])
    return set
  }

  members(set: bigint): Variable[] {
    const digits = set.toString(2)
    const members: Variable[] = []
    for (let at = digits.indexOf("1"); at >= 0; at = digits.indexOf("1", at + 1))
      members.push(this.locals[digits.length - 1 - at])
    return members
  }
}

/** A local is live where its value may yet be read. */
export class Liveness extends LocalSets {
  readonly before: bigint[]
  readonly after: bigint[]

  constructor({ body }: Fn) {
    super()
    const successors = successorsOf(body)
    const reads = body.map((statement) => this.readBy(statement))
    const loops = successors.some((next, at) => next.some((to) => to <= at))
    this.before = body.map(() => 0n)
    this.after = body.map(() => 0n)
    for (let changed = true; changed;) {
      changed = false
      for (let at = body.length - 1; at >= 0; at--) {
        let live = 0n
        const next = successors[at]
        if (next.length > 0) live = this.before[next[0]]
        if (next.length > 1) live |= this.before[next[1]]
        this.after[at] = live
        if (body[at].result) live &= ~this.bit(body[at].result)
        live |= reads[at]
        changed ||= loops && live !== this.before[at]
        this.before[at] = live
      }
    }
  }

  isLiveAfter(at: number, local: Variable): boolean {
    return (this.after[at] & this.bit(local)) !== 0n
  }
}

/**
 * For each statement, the bits that hold on every path to it, or undefined if there is no path.
 * `along` gives the bits that hold on going from one statement to the next.
 */
export function holdsOnEveryPath(
  body: Node[],
  along: (bits: bigint, from: number, to: number) => bigint,
  atEntry = 0n,
): (bigint | undefined)[] {
  const successors = successorsOf(body)
  const before: (bigint | undefined)[] = [atEntry]
  for (let changed = true; changed;) {
    changed = false
    successors.forEach((next, from) => {
      if (before[from] === undefined) return
      for (const to of next) {
        const bits = along(before[from], from, to) & (before[to] ?? -1n)
        changed ||= to <= from && bits !== before[to]
        before[to] = bits
      }
    })
  }
  return before
}
