// Replaces a variable or a field by the one constant that it holds, and a test by its outcome.
//   const FONT = hex`..`; draw(FONT)  ->  draw(hex`..`)       if (handheld.battery)  ->  if (false)
// The place must be written before it is read. A field must not hold a function, which it would bind.
import type { Facts } from "../analysis/facts"
import { methodOf } from "../analysis/world"
import type { Place } from "../analysis/values"
import { canFail, isConstant } from "../effects"
import { Op } from "../ops"
import { bytesOf } from "../size"
import { constant, copyOf, isSame, type Module, node, type Node } from "../tree"
import { rewriteNodes } from "./rewrite"

/** What a read of a variable takes, and what its one write does. */
const LOAD_BYTES = 2
const WRITE_BYTES = 4

export function propagateConstants({ functions }: Module, facts: Facts): void {
  rewriteNodes(functions, (tree) => {
    if (tree.op === Op.Load && tree.variable!.kind !== "local") return ofVariable(tree, facts)
    if (tree.op === Op.Field && !canFail(tree)) return ofField(tree, facts)
    if (tree.op !== Op.JumpUnless && tree.op !== Op.Not && tree.op !== Op.IsNullish)
      return undefined
    const [tested] = tree.operands
    if (tested.op === Op.Constant || canFail(tested)) return undefined
    const isAbsent = facts.allAre(tested, ({ kind }) => kind === "nullish")
    const isPresent = facts.allAre(tested, (value) => !!value.fn || value.isContainer())
    if (!isAbsent && !isPresent) return undefined
    return node(tree.op, tree.site, [constant(isPresent || undefined, tree.site)], tree)
  })
}

function ofVariable({ variable, site }: Node, facts: Facts): Node | undefined {
  const place = facts.variables.get(variable!)
  if (!place || variable!.owner?.parameters.includes(variable!)) return undefined
  const value = heldIn(place, site)
  const growth = value && place.reads.length * (bytesOf(value) - LOAD_BYTES) - WRITE_BYTES
  if (value) return growth! <= 0 ? value : undefined
  const source = place.isStable ? place.writes[0].node.operands[0] : undefined
  const isAlias = source?.op === Op.Load && source.stable && source.variable!.kind === "global"
  return isAlias ? copyOf(source) : undefined
}

function ofField({ operands, value: name, site }: Node, facts: Facts): Node | undefined {
  const [value, ...others] = [...facts.valuesOf(operands[0]).values].map((object) => {
    const place = object.fields.get(name as string)
    const isPlain = place && facts.heap.isPlain(object)
    return isPlain && !methodOf(object.fn, name as string) ? heldIn(place, site) : undefined
  })
  const isShared = value && others.every((other) => other && isSame(other, value))
  return isShared && value.op !== Op.Function ? value : undefined
}

function heldIn(place: Place, site: Node["site"]): Node | undefined {
  const written = place.writes.map(({ node }) => node.operands.at(-1)!)
  if (!place.isInitialised) written.push(constant(undefined, site))
  const [first] = written
  const isFixed = first && isConstant(first) && written.every((each) => isSame(each, first))
  return isFixed ? copyOf(first) : undefined
}
