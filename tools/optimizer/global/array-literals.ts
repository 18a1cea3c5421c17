// Makes a short array literal in one call, of a function that returns its `...rest`.
//   t = []; t.push(a, b)  ->  t = arrayOf(a, b)
// Not if anything reads the array between the two, or control can enter or leave there.
import type { Facts } from "../analysis/facts"
import { Op } from "../ops"
import {
  contains,
  type Fn,
  load,
  localOf,
  type Module,
  newFunction,
  node,
  type Node,
  reference,
} from "../tree"
import { rewriteStatements } from "./rewrite"

/** With fewer, the function costs more than it saves. */
const MIN_LITERALS = 4

export function shortenArrayLiterals({ functions }: Module, facts: Facts): void {
  const literals = functions.flatMap(({ body }) =>
    body.flatMap((creation, at) => {
      const filling = creation.op === Op.NewArray && fillingAfter(body, at, facts)
      return filling ? [[creation, filling]] : []
    }),
  )
  if (literals.length < MIN_LITERALS) return
  const arrayOf = restFunction(literals[0][0])
  const changes = new Map<Node, Node[]>()
  for (const [creation, filling] of literals) {
    const operands = [reference(arrayOf, filling.site), ...filling.operands.slice(1)]
    changes.set(creation, []).set(filling, [{ ...filling, operands, result: creation.result }])
  }
  rewriteStatements(functions, (old) => changes.get(old))
  functions.push(arrayOf)
}

function fillingAfter(body: Node[], start: number, facts: Facts): Node | undefined {
  const array = body[start].result
  const reads = (tree: Node): boolean => contains(tree, (each) => localOf(each) === array)
  const end = body.findIndex((each, at) => at > start && (reads(each) || each.result === array))
  if (!array || end < 0) return undefined
  const filling = body[end]
  const [method, ...items] = filling.operands
  const isPush = filling.op === Op.Call && method.op === Op.Field && method.value === "push"
  if (!isPush || localOf(method.operands[0]) !== array || filling.result || items.some(reads))
    return undefined
  if (!facts.allAre(method, ({ effect }) => effect === "push")) return undefined
  const between = new Set(body.slice(start, end))
  const crosses = body.some((each) => each.target && between.has(each) !== between.has(each.target))
  return crosses ? undefined : filling
}

function restFunction({ site: { file, line } }: Node): Fn {
  const site = { file, line, functionName: "arrayOf", isHidden: true }
  const rest = { kind: "local" as const }
  const body = [node(Op.Return, site, [load(rest, site)])]
  return newFunction("arrayOf", { parameters: [rest], hasRest: true, body })
}
