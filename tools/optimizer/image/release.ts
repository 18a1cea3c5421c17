// A slot keeps its value from the collector until the frame ends. That is too long for a borrowed
// local, such as one of an inlined function. If it may hold much memory, its slot is cleared
// before the next statement that may need much, and, in a frame that a closure can keep, before
// every statement that may end the call.
import { holdsOnEveryPath, Liveness } from "../control-flow"
import { allocatesInPlace, canFail, mayLinger, needsRoom } from "../effects"
import { Op } from "../ops"
import { assign, constant, type Fn, makesClosure, temporary, type Variable } from "../tree"
import { REGISTER, type Slots } from "./slots"

/** Unless the program `catches`, a throw is its end. */
export function releaseDeadSlots(fn: Fn, slots: Slots, catches: boolean): void {
  releaseRegister(fn, slots)
  const bit = (local: Variable | undefined): bigint => {
    const slot = (local && slots.of.get(local)) ?? REGISTER
    return slot === REGISTER ? 0n : 1n << BigInt(slot)
  }
  const lingers = (local: Variable | undefined): boolean => !!bit(local) && mayLinger(local)
  const bits = (locals: Variable[]): bigint => locals.reduce((all, each) => all | bit(each), 0n)
  const lingering = [...slots.of.keys()].filter(lingers)
  if (lingering.length === 0) return

  const { body } = fn
  const live = new Liveness(fn)
  const everySlot = (1n << BigInt(slots.count)) - 1n
  const outlivesCall = makesClosure(fn)
  const wanted = body.map((statement, at) => {
    const mayEnd = statement.op === Op.Return || (catches && canFail(statement))
    const isDue = needsRoom(statement) || (outlivesCall && mayEnd)
    const kept = fn.isConstructor ? 1n : 0n
    return isDue ? everySlot & ~kept & ~bits(live.members(live.before[at])) : 0n
  })
  const cleared = holdsOnEveryPath(
    body,
    (clear, from) => {
      const { op, result } = body[from]
      // A throw may have come from anywhere in the `try`, and a jump out of it runs any `finally`.
      if (op === Op.Catch || op === Op.Finally || op === Op.JumpOutOfTry) clear &= ~bits(lingering)
      clear |= wanted[from]
      return lingers(result) ? clear & ~bit(result) : clear | bit(result)
    },
    everySlot & ~bits(fn.parameters.filter(lingers)),
  )
  fn.body = body.flatMap((statement, at) => {
    const due = wanted[at] & ~(cleared[at] ?? everySlot)
    const releases = []
    for (let slot = 0; due >> BigInt(slot); slot++) {
      if (!((due >> BigInt(slot)) & 1n)) continue
      const local = temporary()
      slots.of.set(local, slot)
      releases.push(assign(local, constant(undefined, statement.site)))
    }
    return [...releases, statement]
  })
}

/** A call of a builtin clears the register itself, but nothing else that allocates does. */
function releaseRegister(fn: Fn, slots: Slots): void {
  if (!fn.body.some(allocatesInPlace)) return
  const live = new Liveness(fn)
  fn.body = fn.body.flatMap((statement, at) => {
    if (!allocatesInPlace(statement)) return statement
    const isInUse = live.members(live.before[at]).some((each) => slots.of.get(each) === REGISTER)
    return isInUse ? statement : [assign(undefined, constant(undefined, statement.site)), statement]
  })
}
