// Names a method outright where a lookup can find only one.
//   snake.advance(step)  ->  advance.bind(snake)(step)
// Not if the object may be null or undefined, which has to throw, or may have a field of that name.
// A function that takes no `this` may already be bound to another object, so that must not show.
import type { Facts } from "../analysis/facts"
import { isElementName } from "../analysis/world"
import { Op } from "../ops"
import { type Module, node, reference } from "../tree"
import { rewriteNodes } from "./rewrite"

export function makeCallsDirect({ functions }: Module, facts: Facts): void {
  rewriteNodes(functions, (old) => {
    const { op, operands, site } = old
    const name = old.value as string
    const fn = op === Op.Field && !isElementName(name) ? facts.valuesOf(old).only()?.fn : undefined
    if (!fn || (!fn.takesThis && facts.showsItsForm(fn))) return undefined
    const isSure = facts.allAre(operands[0], (object) => {
      const found = facts.heap.lookUp(object, name).only()
      return found?.kind === "function" && found.fn === fn
    })
    return isSure ? node(Op.Bind, site, [reference(fn, site), operands[0]]) : undefined
  })
}
