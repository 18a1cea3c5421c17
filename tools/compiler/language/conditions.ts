// The VM takes every number that is not a 32-bit whole one for false.
//   if (speed)  ->  if (0 < speed !== speed < 0)
import type TS from "typescript"
import { type Emitter, ts, type Value } from "../internals"
import { choose, constant, evaluating, holding, operation, type Reader } from "./code"
import { isAlways, isWrapper, mayBe, operatorOf } from "./kinds"
import { isSurelyWhole } from "./whole-numbers"

/** Whether only its truth counts. */
export function isCondition(node: TS.Node): boolean {
  const { parent } = node
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent))
    return parent.expression === node
  if (ts.isForStatement(parent) || ts.isConditionalExpression(parent))
    return parent.condition === node
  return passesTruthOn(parent) ? isCondition(parent) : operatorOf(parent) === "!"
}

/** In a condition, the parts of these are conditions, and are corrected one by one. */
export function passesTruthOn(node: TS.Node): boolean {
  return isWrapper(node) || operatorOf(node) === "&&" || operatorOf(node) === "||"
}

export function mayBeMisjudged(emitter: Emitter, node: TS.Expression): boolean {
  return mayBe(emitter, node, "number") && !isSurelyWhole(emitter, node)
}

/** Something that the VM judges as Node would judge `node`, whose value `read` gives. */
export function truthOf(emitter: Emitter, node: TS.Expression, read: Reader): Value {
  if (!mayBeMisjudged(emitter, node)) return read()
  // Neither holds for NaN, undefined, or anything else that is rightly false.
  const isNotZero = (): Value =>
    operation(
      emitter,
      "NE",
      operation(emitter, "LT", constant(0), read()),
      operation(emitter, "LT", read(), constant(0)),
    )
  if (isAlways(emitter, node, "whole", "number")) return isNotZero()
  return choose(emitter, read(), () => constant(true), isNotZero)
}

export function emitCondition(emitter: Emitter, node: TS.Expression, plain: Reader): Value {
  if (passesTruthOn(node) || !mayBeMisjudged(emitter, node)) return plain()
  const folded = emitter.constantFold(node)
  if (folded) return constant(Boolean(folded.val))
  if (ts.isIdentifier(node)) return truthOf(emitter, node, plain)
  return holding(emitter, plain(), (read) => truthOf(emitter, node, read))
}

/** `a && b` or `a || b`, where the value counts too. */
export function emitEitherOr(emitter: Emitter, node: TS.BinaryExpression): Value | undefined {
  if (isCondition(node) || !mayBeMisjudged(emitter, node.left)) return undefined
  return evaluating(emitter, [node.left], (left) => {
    const right = (): Value => emitter.emitExpr(node.right)
    const [yes, no] = operatorOf(node) === "&&" ? [right, left] : [left, right]
    return choose(emitter, truthOf(emitter, node.left, left), yes, no)
  })
}
