// Names that the compiler cannot look up, or gets wrong.
import type TS from "typescript"
import { type Emitter, type Procedure, ts, type Value, type Variable } from "../internals"
import type { Reader } from "./code"
import { bare, builtInName } from "./kinds"

/** Members that keep the function which they are given. */
const KEEPERS = /^Array\.(push|unshift|fill|splice|concat|with|reduce|reduceRight)$/

/** `this` in an arrow function. */
export function emitOuterThis(emitter: Emitter): Value | undefined {
  let owner: Procedure | undefined = emitter.proc
  while (owner && ts.isArrowFunction(owner.sourceNode) && !owner.usesThis) owner = owner.parentProc
  if (owner === emitter.proc || !owner?.usesThis) return undefined
  return emitCaptured(emitter, owner.params[0])
}

/**
 * All turns of a loop share one variable, so the compiler refuses a closure over it. No harm comes
 * of that in a callback which is over before the turn is, as in `bricks.some((b) => b.x === x)`.
 */
export function emitInCallback(emitter: Emitter, variable: Variable): Value | undefined {
  const levels = emitter.getClosureLevel(variable)
  let procedure = emitter.proc
  for (let level = 0; level < levels; level++, procedure = procedure.parentProc!)
    if (!isPassingCallback(emitter, procedure.sourceNode)) return undefined
  return levels > 0 ? emitCaptured(emitter, variable) : undefined
}

function isPassingCallback(emitter: Emitter, node: TS.Node): boolean {
  const { parent } = node
  if (!ts.isCallExpression(parent)) return false
  const name = builtInName(emitter, parent.expression) ?? ""
  if (name.startsWith("Array.reduce")) return parent.arguments[0] === node
  return name === "ArrayConstructor.from" || (name.startsWith("Array.") && !KEEPERS.test(name))
}

function emitCaptured(emitter: Emitter, variable: Variable): Value {
  return variable.emitViaClosure(emitter.writer, emitter.getClosureLevel(variable))
}

/** `function again() { again() }`, as an expression. */
export function isSelfNamed(emitter: Emitter, node: TS.Node): node is TS.FunctionExpression {
  if (!ts.isFunctionExpression(node) || !node.name) return false
  const symbol = emitter.getSymAtLocation(node.name)
  const namesIt = (part: TS.Node): boolean | undefined =>
    ts.isIdentifier(part)
      ? emitter.getSymAtLocation(part, true) === symbol
      : ts.forEachChild(part, namesIt)
  return !!namesIt(node.body)
}

/** Its name becomes a variable of the code round it. */
export function emitSelfNamed(emitter: Emitter, node: TS.FunctionExpression, plain: Reader): Value {
  emitter.assignVariableCells(node)
  emitter.assignToId(node.name!, plain())
  return emitter.emitIdentifier(node.name!)
}

/** `rules.step`, after `import * as rules`. */
export function emitImported(
  emitter: Emitter,
  { expression, name }: TS.PropertyAccessExpression,
): Value | undefined {
  const module = emitter.getSymAtLocation(expression)?.valueDeclaration
  const isSource = module && ts.isSourceFile(module) && !module.isDeclarationFile
  return isSource ? emitter.emitIdentifier(name as TS.Identifier) : undefined
}

/** `{ name }`, where the name is imported. */
export function followImport({ checker }: Emitter, symbol?: TS.Symbol): TS.Symbol | undefined {
  return symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
}

/** The compiler's TypeScript cannot see through a `const`, and leaves such a member undefined. */
export function settleEnum(emitter: Emitter, { members }: TS.EnumDeclaration): void {
  let previous: unknown = -1
  for (const member of members) {
    previous =
      emitter.checker.getConstantValue(member) ??
      (member.initializer ? valueOf(emitter, member.initializer) : Number(previous) + 1)
    Object.assign(member, { __ds_const_val: { val: previous } })
  }
}

function valueOf(emitter: Emitter, node: TS.Expression): unknown {
  // The compiler's folding stops at brackets, so it is told what is in them.
  const foldBrackets = (part: TS.Node): void => {
    ts.forEachChild(part, foldBrackets)
    if (ts.isParenthesizedExpression(part))
      Object.assign(part, { __ds_folded: emitter.constantFold(bare(part)) })
  }
  foldBrackets(node)
  return emitter.constantFold(node)?.val
}

/** One of the signatures above an overloaded function, which the compiler would take for its body. */
export function isOverload(node: TS.Node): boolean {
  if (!(ts.isFunctionDeclaration(node) || ts.isConstructorDeclaration(node)) || node.body)
    return false
  return !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Ambient)
}
