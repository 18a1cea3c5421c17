// What the types and the syntax tell of a value, so that a correction goes only where it may matter.
import type TS from "typescript"
import { type Emitter, ts } from "../internals"
import { CORE_FOLDER, DECLARATIONS_FILE } from "./library"

/** A "whole" number fits 32 bits with a sign, which is how the VM holds it. */
export type Kind = "whole" | "number" | "string" | "boolean" | "nothing" | "array" | "object"
const ANY: Kind[] = ["number", "string", "boolean", "array", "object"]

export function mayBe(emitter: Emitter, node: TS.Node, ...kinds: Kind[]): boolean {
  return kindsAt(emitter, node).some((kind) => kinds.includes(kind))
}

export function isAlways(emitter: Emitter, node: TS.Node, ...kinds: Kind[]): boolean {
  return kindsAt(emitter, node).every((kind) => kinds.includes(kind))
}

function kindsAt({ checker }: Emitter, node: TS.Node): Kind[] {
  return kindsOf(checker, checker.getTypeAtLocation(node))
}

function kindsOf(checker: TS.TypeChecker, type: TS.Type): Kind[] {
  const is = ts.TypeFlags
  if (type.isUnion()) return type.types.flatMap((each) => kindsOf(checker, each))
  if (type.isIntersection()) {
    const parts = type.types.map((each) => kindsOf(checker, each))
    return parts.find((kinds) => !kinds.includes("object")) ?? parts[0]
  }
  if (type.flags & is.Instantiable && !(type.flags & is.StringLike)) {
    const constraint = checker.getBaseConstraintOfType(type)
    return constraint && constraint !== type ? kindsOf(checker, constraint) : ANY
  }
  if (type.isNumberLiteral()) return [isWholeNumber(type.value) ? "whole" : "number"]
  if (type.flags & is.NumberLike) return ["number"]
  if (type.flags & is.StringLike) return ["string"]
  if (type.flags & is.BooleanLike) return ["boolean"]
  if (type.flags & (is.VoidLike | is.Null | is.Never)) return ["nothing"]
  if (type.flags & (is.Any | is.Unknown)) return ANY
  if (type.getProperty("pushRange")) return ["array"]
  if (type.getCallSignatures().length > 0 || type.isClass()) return ["object"]
  const fields = type.getProperties()
  if (fields.length === 0) return ANY
  // An interface such as `{ pop(): number }` may stand for an array.
  return fields.every(({ name }) => name in Array.prototype) ? ["array", "object"] : ["object"]
}

export function isWholeNumber(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value
}

/** Without the brackets and the assertions round it. */
export function bare(node: TS.Expression): TS.Expression {
  return isWrapper(node) ? bare(node.expression) : node
}

export function isWrapper(node: TS.Node): node is TS.ParenthesizedExpression {
  return (
    ts.isParenthesizedExpression(node) ||
    ts.isAsExpression(node) ||
    ts.isTypeAssertionExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isSatisfiesExpression(node)
  )
}

export function constantOf(emitter: Emitter, node: TS.Expression): unknown {
  return emitter.constantFold(bare(node))?.val
}

/** The operator as it is written, such as "+=". */
export function operatorOf(node: TS.Node): string | undefined {
  if (ts.isBinaryExpression(node)) return ts.tokenToString(node.operatorToken.kind)
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node))
    return ts.tokenToString(node.operator)
  return undefined
}

/** A name such as "Array.pop", "Math.sin" or "parseInt", unless the game declared it. */
export function builtInName({ checker }: Emitter, node: TS.Node): string | undefined {
  const symbol = ts.isShorthandPropertyAssignment(node.parent)
    ? checker.getShorthandAssignmentValueSymbol(node.parent)
    : checker.getSymbolAtLocation(node)
  return nameIfBuiltIn(symbol)
}

export function nameIfBuiltIn(symbol: TS.Symbol | undefined): string | undefined {
  const declaration = symbol?.declarations?.find((each) => {
    const { fileName } = each.getSourceFile()
    return fileName.startsWith(CORE_FOLDER) || fileName === DECLARATIONS_FILE
  })
  if (!declaration) return undefined
  const { parent } = declaration
  const isMember = ts.isInterfaceDeclaration(parent) || ts.isClassDeclaration(parent)
  const owner = isMember ? `${parent.name!.text}.` : ""
  return owner + symbol!.name
}

export function isAssignment({ operatorToken: { kind } }: TS.BinaryExpression): boolean {
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment
}
