import { type Located, remembered } from "../analysis/values"
import { Op } from "../ops"
import { directCallee, type Fn, type Module, walk } from "../tree"

export interface FunctionUses {
  /** The calls that name it outright. */
  calls: Located[]
  /** Whether it is named in any other way, so that it may have callers unknown. */
  isValue: boolean
}

export function usesOfFunctions({ functions, extensions }: Module): Map<Fn, FunctionUses> {
  const uses = new Map<Fn, FunctionUses>()
  const of = (fn: Fn): FunctionUses => remembered(uses, fn, () => ({ calls: [], isValue: false }))
  for (const fn of [functions[0], ...extensions.map((each) => each.fn)]) of(fn).isValue = true
  for (const fn of functions) {
    if (fn.isExposed) of(fn).isValue = true
    for (const method of fn.methods.values()) of(method).isValue = true
    for (const node of fn.body) {
      const callee = directCallee(node)
      const [first] = node.operands
      const name = callee && (first.op === Op.Bind ? first.operands[0] : first)
      if (callee) of(callee.fn).calls.push({ fn, node })
      walk(node, (each) => each.fn && each !== name && (of(each.fn).isValue = true))
    }
  }
  return uses
}
