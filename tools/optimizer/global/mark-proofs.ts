// Notes on each node whether it is `safe` and `stable`, which the passes over single functions
// cannot see for themselves. No pass makes either untrue, so the marks stay.
import type { Facts } from "../analysis/facts"
import type { Value } from "../analysis/values"
import { Op } from "../ops"
import { type Module, type Node, walkBody } from "../tree"

export function markProofs({ functions }: Module, facts: Facts): void {
  for (const fn of functions) {
    walkBody(fn, (each) => {
      const safe = each.safe || isSafe(each, facts)
      const stable = each.stable || isStable(each, facts)
      if (safe !== each.safe || stable !== each.stable) fn.isTidy = false
      each.safe = safe
      each.stable = stable
    })
  }
}

function isSafe({ op, operands }: Node, facts: Facts): boolean {
  if (op !== Op.Field && op !== Op.SetField && op !== Op.Index) return false
  return allAre(operands[0], facts, (object) => object.isContainer())
}

function isStable({ op, operands, value, variable }: Node, facts: Facts): boolean {
  switch (op) {
    case Op.Load:
      return !!facts.variables.get(variable!)?.isStable
    case Op.Field:
      return allAre(operands[0], facts, ({ fields }) => !!fields.get(value as string)?.isStable)
    case Op.SetIndex:
      return allAre(operands[0], facts, ({ kind, fields }) =>
        kind === "array"
          ? [...fields.values()].every(({ writes }) => !writes[0])
          : kind !== "object",
      )
    case Op.Add:
      return operands.every((operand) =>
        allAre(operand, facts, ({ kind }) => kind === "primitive" || kind === "nullish"),
      )
    default:
      return false
  }
}

/** False of an expression that never has a value, where nothing has been learnt. */
export function allAre(expression: Node, facts: Facts, test: (value: Value) => boolean): boolean {
  const flow = facts.valuesOf(expression)
  return flow.values.size > 0 && !flow.some((value) => !test(value))
}
