// Names a method outright where a lookup can find only one.
//   snake.advance(step)  ->  advance.bind(snake)(step)
// Not if the object may be null or undefined, which has to throw, or may have a field of that name.
import type { Facts } from "../analysis/facts"
import { methodOf } from "../analysis/heap"
import type { Value } from "../analysis/values"
import { Op } from "../ops"
import { type Fn, type Module, node, reference } from "../tree"
import { rewriteNodes } from "./rewrite"

export function makeCallsDirect({ functions }: Module, facts: Facts): void {
  rewriteNodes(functions, ({ op, operands, value, site }) => {
    if (op !== Op.Field) return undefined
    const objects = [...facts.valuesOf(operands[0]).values]
    const [fn, ...others] = objects.map((object) => memberOf(object, value as string))
    if (!fn || others.some((other) => other !== fn)) return undefined
    return node(Op.Bind, site, [reference(fn, site), operands[0]])
  })
}

/** The function that reading this member is sure to give. */
export function memberOf(object: Value, name: string): Fn | undefined {
  const place = object.fields.get(name)
  if (!place || object.elements.values.size > 0) return undefined
  if (object.kind === "object" && place.writes.length === 0) return methodOf(object.fn, name)
  const stored = place.only()
  return place.isInitialised && stored?.kind === "function" ? stored.fn : undefined
}
