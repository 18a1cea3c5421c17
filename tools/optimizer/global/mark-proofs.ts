// Notes on each node whether it is `safe` and `stable`, which the passes over single functions
// cannot see for themselves. No pass makes either untrue, so the marks stay.
import type { Facts } from "../analysis/facts"
import { isElementKey, isElementName } from "../analysis/world"
import { GUARDS_OPERANDS } from "../analysis/runtime"
import type { Value } from "../analysis/values"
import { Op } from "../ops"
import { isCall, type Module, type Node, walkBody } from "../tree"

export function markProofs({ functions }: Module, facts: Facts): void {
  for (const fn of functions) {
    walkBody(fn, (each) => {
      const safe = each.safe || isSafe(each, facts)
      const stable = each.stable || isStable(each, facts)
      if (safe !== each.safe || stable !== each.stable) fn.isTidy = false
      each.safe = safe
      each.stable = stable
      each.guardsOperands ||= isCall(each) && guardsOperands(each, facts)
    })
  }
}

function guardsOperands(call: Node, { effects, callees }: Facts): boolean {
  // All that `start` takes off the VM's stack too soon is a closure's frame.
  const startsNoClosure = (): boolean => [...(callees.get(call) ?? [])].every((fn) => !fn.parent)
  return (effects.get(call) ?? []).every(
    (effect) => GUARDS_OPERANDS.has(effect) || (effect === "start" && startsNoClosure()),
  )
}

function isSafe(tree: Node, facts: Facts): boolean {
  const { op, operands, value } = tree
  if (op !== Op.Field && op !== Op.SetField && op !== Op.Index) return false
  // reuse-fields.ts takes two safe reads with no named write between them to give the same.
  const isBoundAnew = ({ fn }: Value): boolean => !!fn?.parent && facts.showsItsForm(fn)
  if (op !== Op.Index && (isElementName(value as string) || facts.valuesOf(tree).some(isBoundAnew)))
    return false
  return facts.allAre(
    operands[0],
    (object) =>
      object.anyField.values.size === 0 && (object.kind === "array" || isMap(object, facts)),
  )
}

/** A builtin's properties throw on an object that inherits them, or has copied them. */
function isMap({ kind, prototype }: Value, facts: Facts): boolean {
  while (prototype?.kind === "prototype" && prototype.anyField.values.size === 0)
    prototype = prototype.prototype
  return kind === "object" && prototype === facts.heap.runtime.object
}

function isStable({ op, operands, value, variable }: Node, facts: Facts): boolean {
  switch (op) {
    case Op.Load:
      return !!facts.variables.get(variable!)?.isStable
    case Op.Field:
      return facts.allAre(operands[0], ({ fields }) => !!fields.get(value as string)?.isStable)
    case Op.SetIndex:
      return facts.allAre(operands[1], isElementKey)
    case Op.Add:
      return operands.every((operand) =>
        facts.allAre(operand, ({ kind }) => kind !== "bytes" && kind !== "runtime"),
      )
    default:
      return false
  }
}
