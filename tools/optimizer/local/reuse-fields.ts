// Reads a field once where the code reads it again and again.
//   f(this.game.x, this.game.y, this.game.z)  ->  t = this.game; f(t.x, t.y, t.z)
// A read is reused only if it is of the program's own object, is made on every path, and nothing
// since could have changed the field: no write to that name and, unless it is stable, no call.
// Not in a frame that a closure can keep, where a throw would leave the value behind. Nor as a
// call's own operand, unless it is stable.
import { holdsOnEveryPath } from "../control-flow"
import { remembered } from "../analysis/values"
import { canFailItself } from "../effects"
import { Op } from "../ops"
import { assign, become, type Fn, isCall, load, type Node, temporary, type Variable } from "../tree"
import { makesClosure, walk } from "../tree"

/** Keeping a value costs four bytes, and each reuse saves two. */
const REUSES_TO_PAY = 2

interface Read {
  bit: bigint
  object: Variable
  name: unknown
  isStable: boolean
  local: Variable
  /** How many reuses there are, counting one for a local that takes the value anyway. */
  worth: number
}

export function reuseFields(fn: Fn): void {
  const { body } = fn
  if (fn.tryDepth || makesClosure(fn)) return
  const reads: Read[] = []
  const byObject = new Map<Variable, Map<unknown, Read>>()
  /** These follow something in their statement that can fail, so they cannot be made ahead of it. */
  const late = new Set<Node>()
  const found = body.map((statement) => {
    const inStatement: [Node, Read][] = []
    let mayHaveFailed = false
    walk(statement, (each) => {
      const [holder] = each.operands
      if (mayHaveFailed) late.add(each)
      mayHaveFailed ||= canFailItself(each)
      if (each.op !== Op.Field || !each.safe || holder.op !== Op.Load) return
      const object = holder.variable!
      if (object.kind !== "local" && !holder.stable) return
      const byName = remembered(byObject, object, () => new Map<unknown, Read>())
      const read = remembered(byName, each.value, () => {
        const bit = 1n << BigInt(reads.length)
        reads.push({ bit, object, name: each.value, isStable: true, local: temporary(), worth: 0 })
        return reads.at(-1)!
      })
      read.isStable &&= each.stable
      inStatement.push([each, read])
    })
    return inStatement
  })
  if (found.flat().length === reads.length) return

  const bitsOf = (some: Read[]): bigint => some.reduce((bits, { bit }) => bits | bit, 0n)
  const made = found.map((each) =>
    bitsOf(each.flatMap(([field, read]) => (late.has(field) ? [] : read))),
  )
  const lost = body.map((statement) => bitsOf(reads.filter((read) => outdates(statement, read))))
  const known = holdsOnEveryPath(body, (bits, from) => (bits | made[from]) & ~lost[from])
  const visit = (act: (at: number, field: Node, read: Read, isKnown: boolean) => void): void =>
    found.forEach((inStatement, at) => {
      let bits = known[at] ?? 0n
      for (const [field, read] of inStatement) {
        if (late.has(field) && !(bits & read.bit)) continue
        act(at, field, read, !!(bits & read.bit))
        bits |= read.bit
      }
    })
  visit((at, field, read, isKnown) => {
    if (isKnown) read.worth += fn.isHot ? REUSES_TO_PAY : 1
    else if (body[at].op === Op.Assign && body[at].operands[0] === field) read.worth += 0.5
  })
  const before = body.map((): Node[] => [])
  visit((at, field, { worth, local, isStable }, isKnown) => {
    if (worth < REUSES_TO_PAY - 0.5) return
    if (!isKnown) before[at].push(assign(local, { ...field }))
    fn.isTidy = false
    // The callee may drop the field, and then nothing in the source holds its value.
    if (isStable || !passes(body[at], field)) become(field, load(local, field.site))
  })
  fn.body = body.flatMap((statement, at) => [...before[at], statement])
}

/** As an argument, or as the receiver. */
function passes(statement: Node, field: Node): boolean {
  const { operands } = statement
  return isCall(statement) && (operands.includes(field) || operands[0].operands.includes(field))
}

function outdates(statement: Node, { object, name, isStable }: Read): boolean {
  const { op, value, result, stable } = statement
  if (result === object) return true
  if (isStable) return false
  if (op === Op.SetIndex) return !stable || name === "length"
  return isCall(statement) || op === Op.Delete || (op === Op.SetField && value === name)
}
