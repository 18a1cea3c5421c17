// Gives each variable a place in its frame. Locals that are never live together share a slot,
// and one that no call intervenes in can live in the VM's result register, which is shorter to
// read and write and is where a call leaves its value anyway.
import { Liveness } from "../control-flow"
import { leansOnCaller, setsRegister } from "../effects"
import { Op } from "../ops"
import { append, type Fn, localOf, type Variable, walk } from "../tree"

export const REGISTER = -1

export interface Slots {
  of: Map<Variable, number>
  count: number
}

/** `shared` lists the function's shared variables, each of which keeps a slot to itself. */
export function allocateSlots(fn: Fn, shared: Variable[]): Slots {
  const live = new Liveness(fn)
  const { clashes, copies, registerGain, outlivesRegister } = survey(fn, live)
  const of = new Map<Variable, number>()
  /** The locals in each slot. A slot that nothing may join holds all bits. */
  const tenants = new Map<number, bigint>()
  let count = 0
  const settle = (variable: Variable, slot: number): void => {
    of.set(variable, slot)
    const bit = variable.kind === "local" ? live.bit(variable) : -1n
    tenants.set(slot, (tenants.get(slot) ?? 0n) | bit)
    count = Math.max(count, slot + 1)
  }
  const fits = (local: Variable, slot: number | undefined): boolean => {
    const there = tenants.get(slot!) ?? 0n
    return slot !== undefined && there >= 0n && !(there & (clashes.get(local) ?? 0n))
  }

  fn.parameters.forEach(settle)
  // The VM returns a constructor's first slot.
  if (fn.isConstructor) tenants.set(0, -1n)
  for (const variable of shared) if (!of.has(variable)) settle(variable, count)
  const locals = live.locals.filter((local) => !of.has(local))
  const claim = (local: Variable): number => (local.needsRegister ? 2 ** 30 : registerGain(local))
  for (const local of locals.toSorted((a, b) => claim(b) - claim(a))) {
    const mayUse = !(outlivesRegister & live.bit(local)) && registerGain(local) > 0
    if (mayUse && fits(local, REGISTER)) settle(local, REGISTER)
  }
  for (const local of locals.filter((each) => !of.has(each))) {
    const partners = (copies.get(local) ?? []).map((other) => of.get(other))
    let slot = partners.find((each) => each !== REGISTER && fits(local, each))
    for (let next = 0; slot === undefined; next++) if (fits(local, next)) slot = next
    settle(local, slot)
  }
  return { of, count }
}

interface Survey {
  /** For each local, those that it may not share with. */
  clashes: Map<Variable, bigint>
  copies: Map<Variable, Variable[]>
  /** The bytes saved if a local is in the register. */
  registerGain: (local: Variable) => number
  outlivesRegister: bigint
}

function survey(fn: Fn, live: Liveness): Survey {
  const clashes = new Map<Variable, bigint>()
  const copies = new Map<Variable, Variable[]>()
  const gains = new Map<Variable, number>()
  const gain = (local: Variable | undefined, bytes: number): unknown =>
    local && gains.set(local, (gains.get(local) ?? 0) + bytes)
  const clash = (local: Variable, others: bigint): unknown =>
    clashes.set(local, (clashes.get(local) ?? 0n) | others)
  let outlivesRegister = 0n
  fn.body.forEach((statement, at) => {
    const { op, operands, result } = statement
    const others = live.after[at] & ~live.bit(result)
    walk(statement, (each) => gain(localOf(each), 1))
    if (setsRegister(statement) || (op === Op.Assign && !result)) outlivesRegister |= others
    // The VM clears the register before it runs a builtin.
    if (leansOnCaller(statement)) outlivesRegister |= live.readBy(statement)
    if (!result) return
    const source = op === Op.Assign ? localOf(operands[0]) : undefined
    gain(result, setsRegister(statement) ? 3 : 1)
    if (source) {
      append(copies, result, source)
      append(copies, source, result)
    }
    const rivals = others & ~live.bit(source)
    clash(result, rivals)
    for (const rival of live.members(rivals)) clash(rival, live.bit(result))
  })
  return { clashes, copies, registerGain: (local) => gains.get(local) ?? 0, outlivesRegister }
}
