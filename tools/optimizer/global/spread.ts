// Spreads an array into a call without copying it first.
//   t = []; t.pushRange(xs); f(...t)  ->  f(...xs)
// Not if a callee takes `...rest`, for which the VM would use the array itself.
import type { Facts } from "../analysis/facts"
import { canFail, restsOnOrder } from "../effects"
import { Op } from "../ops"
import { localOf, type Module, type Node } from "../tree"
import { rewriteStatements } from "./rewrite"

export function spreadInPlace({ functions }: Module, facts: Facts): void {
  const dropped = new Set<Node>()
  for (const { body } of functions) {
    body.forEach((call, at) => {
      if (call.op !== Op.CallSpread || at < 2) return
      const [creation, filling] = body.slice(at - 2, at)
      const copy = localOf(call.operands[1])
      if (creation.op !== Op.NewArray || !copy || creation.result !== copy) return
      const [method, source] = filling.operands
      const fillsCopy = method?.value === "pushRange" && method.operands[0]?.variable === copy
      if (filling.op !== Op.Call || !fillsCopy || facts.placeOf(copy).reads.length !== 2) return
      if (filling.result || !facts.allAre(source, ({ kind }) => kind === "array")) return
      const isBuiltin = facts.allAre(method, ({ effect }) => effect === "pushRange")
      if (!isBuiltin || (canFail(source) && restsOnOrder(call.operands[0]))) return
      if ([...(facts.callees.get(call) ?? [])].some(({ hasRest }) => hasRest)) return
      call.operands[1] = source
      dropped.add(creation).add(filling)
    })
  }
  rewriteStatements(functions, (old) => (dropped.has(old) ? [] : undefined))
}
