// The VM's own operations are right for 32-bit whole numbers. This finds them, or tests for them.
import type TS from "typescript"
import { type Emitter, ts, type Value } from "../internals"
import { choose, constant, operation, type Reader } from "./code"
import { bare, builtInName, constantOf, isAssignment, isWholeNumber, operatorOf } from "./kinds"

/** Counting up by one from here, a loop would take hours to leave the whole numbers. */
const MAX_FIRST_COUNT = 2 ** 30

/** One for each of `nodes` that may not be whole. */
export function testsOfWholeness(
  emitter: Emitter,
  nodes: TS.Expression[],
  readers: Reader[],
): Value[] {
  return readers
    .filter((_, at) => !isSurelyWhole(emitter, nodes[at]))
    .map((read) =>
      operation(emitter, "EQ", operation(emitter, "BIT_OR", read(), constant(0)), read()),
    )
}

/** With no tests to make, `exact` costs no bytes. */
export function quickIf(emitter: Emitter, tests: Value[], quick: Reader, exact: Reader): Value {
  if (tests.length === 0) return quick()
  const allHold = tests.reduce((both, test) => operation(emitter, "BIT_AND", both, test))
  return choose(emitter, allHold, quick, exact)
}

/** Unlike a type, this also rules out undefined and NaN. */
export function isSurelyWhole(emitter: Emitter, wrapped: TS.Expression): boolean {
  const node = bare(wrapped)
  if (emitter.constantFold(node)) return isWholeNumber(constantOf(emitter, node))
  if (["|", "&", "^", "~", "<<", ">>"].includes(operatorOf(node)!)) return true
  if (ts.isBinaryExpression(node) && operatorOf(node) === "%")
    return isSurelyWhole(emitter, node.left) && isSafeDivisor(emitter, node.right)
  if (ts.isPropertyAccessExpression(node))
    return !ts.isOptionalChain(node) && /^\w+\.length$/.test(builtInName(emitter, node) ?? "")
  const declaration = ts.isIdentifier(node) && emitter.getSymAtLocation(node)?.valueDeclaration
  if (!declaration || !ts.isVariableDeclaration(declaration) || !declaration.initializer)
    return false
  if (!(declaration.parent.flags & ts.NodeFlags.Const)) return isLoopCounter(emitter, declaration)
  return declaration.end < node.pos && isSurelyWhole(emitter, declaration.initializer)
}

export function isSafeDivisor(emitter: Emitter, node: TS.Expression): boolean {
  const value = constantOf(emitter, node)
  return isWholeNumber(value) && value !== 0
}

/** As in `for (let i = 0; ...; i++)`, where nothing but `++` and `--` changes it. */
function isLoopCounter(emitter: Emitter, declaration: TS.VariableDeclaration): boolean {
  const loop = declaration.parent.parent
  const first = constantOf(emitter, declaration.initializer!)
  const assigns = (node: TS.Node): boolean | undefined =>
    ts.isBinaryExpression(node) && isAssignment(node) && writes(node.left)
      ? true
      : ts.forEachChild(node, assigns)
  const writes = (target: TS.Expression): boolean =>
    ts.isArrayLiteralExpression(target) || bare(target).getText() === declaration.name.getText()
  return (
    ts.isForStatement(loop) &&
    isWholeNumber(first) &&
    Math.abs(first) < MAX_FIRST_COUNT &&
    !assigns(loop)
  )
}
