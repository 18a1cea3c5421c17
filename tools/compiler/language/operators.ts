// Operators that mean something else on the VM, and assignments that the compiler lacks.
import type TS from "typescript"
import { compiler, type Emitter, type Place, ts, type Value } from "../internals"
import { callLibrary, callNative, choose, constant, evaluating, field, holding } from "./code"
import { isOfType, operation, type Reader, refuse } from "./code"
import { emitEitherOr, truthOf } from "./conditions"
import { bare, builtInName, constantOf, isAlways, isAssignment, mayBe, operatorOf } from "./kinds"
import { emitArrayAssignment } from "./patterns"
import { asText, emitText } from "./text"
import { isSafeDivisor, quickIf, testsOfWholeness } from "./whole-numbers"

const OPCODES: Record<string, string> = {
  "-": "SUB",
  "*": "MUL",
  "/": "DIV",
  "&": "BIT_AND",
  "|": "BIT_OR",
  "^": "BIT_XOR",
  "<<": "SHIFT_LEFT",
  ">>": "SHIFT_RIGHT",
  ">>>": "SHIFT_RIGHT_UNSIGNED",
}

export function emitBinary(emitter: Emitter, node: TS.BinaryExpression): Value | undefined {
  const operator = operatorOf(node)!
  const { left, right } = node
  if (isAssignment(node)) return emitAssignment(emitter, node, operator.slice(0, -1))
  if (operator === "&&" || operator === "||") return emitEitherOr(emitter, node)
  if (["<", "<=", ">", ">="].includes(operator)) return emitComparison(emitter, node, operator)
  if (operator === "%")
    return evaluating(emitter, [left, right], (a, b) => remainder(emitter, node, a, b))
  if (operator !== "+" && operator !== "**") return undefined
  return combine(emitter, node, operator, emitter.emitExpr(left))
}

/** `+text` reads "12px" as 12 on the VM, and "" as NaN. */
export function emitUnary(emitter: Emitter, node: TS.PrefixUnaryExpression): Value | undefined {
  if (["++", "--"].includes(operatorOf(node)!)) return emitStep(emitter, node)
  if (operatorOf(node) !== "+" || !mayBe(emitter, node.operand, "string")) return undefined
  return callLibrary(emitter, "global_Number", emitter.emitExpr(node.operand))
}

/** The compiler reads `++bytes[at]` back, after the Buffer has wrapped it. */
function emitStep(emitter: Emitter, node: TS.PrefixUnaryExpression): Value | undefined {
  if (!ts.isElementAccessExpression(bare(node.operand))) return undefined
  const place = emitter.emitAssignmentTarget(node.operand)
  const stepped = operation(
    emitter,
    operatorOf(node) === "++" ? "ADD" : "SUB",
    place.read(),
    constant(1),
  )
  const result = emitter.emitAssignResult(node, stepped, place.write)
  place.free()
  return result
}

/** On the VM, it is false for a missing key, and takes no notice of `?.`. */
export function emitDelete(
  emitter: Emitter,
  node: TS.DeleteExpression,
  plain: (node: TS.DeleteExpression) => Value,
): Value {
  const { writer } = emitter
  const target = node.expression
  if (ts.isPropertyAccessChain(target) || ts.isElementAccessChain(target)) {
    const object = writer.cacheValue(emitter.emitExpr(target.expression), true)
    const isThere = operation(emitter, "NOT", operation(emitter, "IS_NULLISH", object.emit()))
    writer.emitIfAndPop(isThere, () => {
      const key = ts.isPropertyAccessChain(target)
        ? writer.emitString(target.name.text)
        : emitter.emitExpr(target.argumentExpression)
      writer.emitStmt(compiler.Op.STMT2_INDEX_DELETE, object.emit(), key)
    })
    object.free()
  } else emitter.ignore(plain(node))
  return constant(true)
}

function combine(emitter: Emitter, node: TS.BinaryExpression, operator: string, a: Value): Value {
  const { left, right } = node
  if (operator === "%")
    return holding(emitter, a, (read) =>
      evaluating(emitter, [right], (b) => remainder(emitter, node, read, b)),
    )
  if (operator === "+" && [left, right].some((side) => isAlways(emitter, side, "string")))
    return operation(emitter, "ADD", asText(emitter, left, a), emitText(emitter, right))
  const b = emitter.emitExpr(right)
  if (operator !== "**") return operation(emitter, OPCODES[operator] ?? "ADD", a, b)
  return callLibrary(emitter, "Math_pow", a, b)
}

/** The VM's `%` is for whole numbers. Those keep to it, and the rest go to the library. */
function remainder(emitter: Emitter, node: TS.BinaryExpression, a: Reader, b: Reader): Value {
  const quick = (): Value => callNative(emitter, "Math", "imod", a(), b())
  const exact = (): Value => callLibrary(emitter, "remainder", a(), b())
  const isDivisorSafe = isSafeDivisor(emitter, node.right)
  if (!isDivisorSafe && constantOf(emitter, node.right) !== undefined) return exact()
  const tests = testsOfWholeness(emitter, [node.left, node.right], [a, b])
  if (!isDivisorSafe) tests.push(operation(emitter, "NE", b(), constant(0)))
  return quickIf(emitter, tests, quick, exact)
}

/** The VM compares strings as numbers. */
function emitComparison(
  emitter: Emitter,
  { left, right }: TS.BinaryExpression,
  operator: string,
): Value | undefined {
  if (!mayBe(emitter, left, "string") || !mayBe(emitter, right, "string")) return undefined
  const compare = (a: Value, b: Value): Value =>
    operation(
      emitter,
      operator.endsWith("=") ? "LE" : "LT",
      ...(operator[0] === "<" ? [a, b] : [b, a]),
    )
  return evaluating(emitter, [left, right], (a, b) => {
    const asWords = (): Value => compare(callLibrary(emitter, "order", a(), b()), constant(0))
    if (isAlways(emitter, left, "string")) return asWords()
    return choose(emitter, isOfType(emitter, a(), "string"), asWords, () => compare(a(), b()))
  })
}

/** `operator` is what stands before the `=`, if anything. */
function emitAssignment(
  emitter: Emitter,
  node: TS.BinaryExpression,
  operator: string,
): Value | undefined {
  const { left, right } = node
  if (ts.isArrayLiteralExpression(left)) return emitArrayAssignment(emitter, node, left)
  if (!operator && left === bare(left) && !isArrayLength(emitter, left)) return undefined
  const place = emitter.emitAssignmentTarget(left)
  const store = (value: Value): Value => emitter.emitAssignResult(node, value, place.write)
  const storeIfUnsettled = (old: Reader): Value => {
    const assign = (): Value =>
      holding(emitter, emitter.emitExpr(right), (value) => (place.write(value()), value()))
    if (operator === "??")
      return choose(emitter, operation(emitter, "IS_NULLISH", old()), assign, old)
    const [yes, no] = operator === "&&" ? [assign, old] : [old, assign]
    return choose(emitter, truthOf(emitter, left, old), yes, no)
  }
  // The compiler reads the left side of `+=` last, after the right side may have changed it.
  const result = ["??", "&&", "||"].includes(operator)
    ? holding(emitter, place.read(), storeIfUnsettled)
    : store(operator ? combine(emitter, node, operator, place.read()) : emitter.emitExpr(right))
  place.free()
  return result
}

/** On the VM, a write to an array's `length` would only hide the real one. */
export function placeOf(
  emitter: Emitter,
  wrapped: TS.Expression,
  plain: (node: TS.Expression) => Place,
): Place {
  const node = bare(wrapped)
  if (ts.isObjectLiteralExpression(node)) refuse(node, "unhandled assignment")
  if (!isArrayLength(emitter, node)) return plain(node)
  const array = emitter.writer.cacheValue(emitter.emitExpr(node.expression))
  return {
    read: () => field(emitter, array.emit(), "length"),
    write: (length) => emitter.ignore(callLibrary(emitter, "setLength", array.emit(), length)),
    free: () => array.free(),
  }
}

function isArrayLength(emitter: Emitter, node: TS.Node): node is TS.PropertyAccessExpression {
  return (
    ts.isPropertyAccessExpression(node) &&
    node.name.text === "length" &&
    mayBe(emitter, node.expression, "array") &&
    builtInName(emitter, node) !== "String.length"
  )
}
