// Makes a user's game mean on the VM what it means on Node. The compiler walks the checked syntax
// tree, and each correction here stands in for one of its methods, in the user's files and the
// library's only. No text is rewritten, so lines stay true and the types are worked out once.
import type TS from "typescript"
import { type Emitter, methodsOf, ts, type Value } from "../internals"
import { isOwn } from "../mounts"
import { classes } from "./classes"
import { callLibrary, constant, MAX_CALL_ARGUMENTS, operation } from "./code"
import { emitCondition, isCondition } from "./conditions"
import { isAlways } from "./kinds"
import { addLibrary, LIBRARY_FOLDER } from "./library"
import { limits } from "./limits"
import { emitDoLoop, emitForEach, statementOfLabel } from "./loops"
import { callWithList, emitMemberCall, emitMemberTaken, emitMemberValue } from "./members"
import { filesInRunningOrder } from "./modules"
import { emitImported, emitInCallback, emitOuterThis, followImport } from "./names"
import { emitSelfNamed, isOverload, isSelfNamed, settleEnum } from "./names"
import { emitBinary, emitDelete, emitUnary, placeOf } from "./operators"
import { bind, emitParameters, restOf } from "./patterns"
import { emitTemplate } from "./text"
import { warnOfDifferences, warnOfStatement } from "./warnings"

export function correctLanguage(emitter: Emitter): void {
  addLibrary(emitter.prelude)
  Object.assign(emitter, wholeProgram(emitter, methodsOf(emitter)))
  const plain = methodsOf(emitter)
  const forLibrary = { ...plain, ...expressions(emitter, plain), ...statements(emitter, plain) }
  // The library itself must reach the runtime's members.
  const forGame = { ...forLibrary, ...members(emitter, forLibrary), ...classes(emitter, plain) }
  const methodsFor = ({ fileName }: TS.SourceFile): Emitter =>
    isOwn(fileName) ? forGame : fileName.startsWith(LIBRARY_FOLDER) ? forLibrary : plain
  /** For the few methods that are given no node. */
  let fileUnderWay: TS.SourceFile
  for (const name of Object.keys(plain) as (keyof Emitter)[]) {
    if (forGame[name] === plain[name]) continue
    const method = (...args: Partial<TS.Node>[]): unknown => {
      const file = args[0].getSourceFile?.() ?? fileUnderWay
      const outer = fileUnderWay
      fileUnderWay = file
      try {
        return (methodsFor(file)[name] as typeof method)(...args)
      } finally {
        fileUnderWay = outer
      }
    }
    Object.assign(emitter, { [name]: method })
  }
}

/** These belong to no one file. */
function wholeProgram(emitter: Emitter, plain: Emitter): Partial<Emitter> {
  return {
    ...limits(plain),
    emitProgram: () =>
      plain.emitProgram({ getSourceFiles: () => filesInRunningOrder(emitter.tree) }),
    // It asks this of whatever stands before `.spec`, and `list[0]` has no symbol.
    isRoleClass: (symbol) => !!symbol && plain.isRoleClass(symbol),
  }
}

function expressions(emitter: Emitter, plain: Emitter): Partial<Emitter> {
  const emitValue = (node: TS.Expression): Value => {
    if (node === emitter.retValExpr) return plain.emitExpr(node)
    if (
      ts.isNonNullExpression(node) ||
      ts.isSatisfiesExpression(node) ||
      ts.isExpressionWithTypeArguments(node)
    )
      return emitter.emitExpr(node.expression)
    if (isSelfNamed(emitter, node)) return emitSelfNamed(emitter, node, () => plain.emitExpr(node))
    if (node === emitter.currChain.at(-1) && ts.isOptionalChain(node)) return emitInnerChain(node)
    if (!ts.isVoidExpression(node)) return plain.emitExpr(node)
    emitter.ignore(emitter.emitExpr(node.expression))
    return constant(undefined)
  }
  /** In `a?.b?.c`, the compiler takes `a?.b` for a link of the outer chain, and never tests `a`. */
  const emitInnerChain = (node: TS.Expression): Value => {
    emitter.currChain.pop()
    const value = plain.emitExpr(node)
    emitter.currChain.push(node)
    return value
  }
  return {
    emitExpr(node: TS.Expression) {
      const { parent } = node
      // A chain comes here twice, and is converted on the outer visit.
      if (emitter.currChain.includes(node)) return emitValue(node)
      if (isCondition(node)) return emitCondition(emitter, node, () => emitValue(node))
      if (ts.isSpreadElement(parent) && !isAlways(emitter, node, "array"))
        return callLibrary(emitter, "listOf", emitValue(node))
      if (isKeyOfForIn(emitter, node)) return operation(emitter, "UPLUS", emitValue(node))
      return emitValue(node)
    },
    emitBinaryExpression: (node) => emitBinary(emitter, node) ?? plain.emitBinaryExpression(node),
    emitUnaryExpression: (node) => emitUnary(emitter, node) ?? plain.emitUnaryExpression(node),
    emitDeleteExpression: (node) => emitDelete(emitter, node, plain.emitDeleteExpression),
    emitTemplateExpression: (node) =>
      emitTemplate(emitter, node) ?? plain.emitTemplateExpression(node),
    emitAssignmentTarget: (node) => placeOf(emitter, node, plain.emitAssignmentTarget),
    emitThisExpression: (node) => emitOuterThis(emitter) ?? plain.emitThisExpression(node),
    emitLoad: (node, variable) =>
      emitInCallback(emitter, variable) ?? plain.emitLoad(node, variable),
    emitGenericCall: (args, callee) =>
      args.length > MAX_CALL_ARGUMENTS
        ? callWithList(emitter, callee, emitter.emitArray(args))
        : plain.emitGenericCall(args, callee),
    getSymAtLocation: (node, isShorthand) =>
      (statementOfLabel(node) as TS.Symbol | undefined) ??
      followImport(emitter, plain.getSymAtLocation(node, isShorthand)),
    // The compiler frees a temporary that is the whole of an unused value, but not one inside it.
    ignore: function release(value) {
      value._cachedValue?.free()
      value.args?.forEach(release)
      Object.assign(value, { _cachedValue: undefined })
      if (!value.hasParent) plain.ignore(value)
    },
  }
}

/** `list[key]`, which TypeScript allows for a string from `for (const key in list)`. */
function isKeyOfForIn(emitter: Emitter, node: TS.Node): boolean {
  const { parent } = node
  return (
    ts.isElementAccessExpression(parent) &&
    parent.argumentExpression === node &&
    ts.isIdentifier(node) &&
    emitter.checker.getTypeAtLocation(node).flags === ts.TypeFlags.String &&
    isAlways(emitter, parent.expression, "array")
  )
}

function statements(emitter: Emitter, plain: Emitter): Partial<Emitter> {
  return {
    emitStmt(node) {
      if (ts.isLabeledStatement(node) && ts.isIterationStatement(node.statement, false))
        return emitter.emitStmt(node.statement)
      if (ts.isDoStatement(node)) return emitter.withLocation(node, () => emitDoLoop(emitter, node))
      if (!isOverload(node)) plain.emitStmt(node)
    },
    assignCellsToStmt(node) {
      if (ts.isEnumDeclaration(node)) settleEnum(emitter, node)
      if (ts.isClassDeclaration(node))
        Object.assign(node, { members: node.members.filter((member) => !isOverload(member)) })
      if (!isOverload(node)) plain.assignCellsToStmt(node)
    },
    emitForInOrOfStatement: (loop) => emitForEach(emitter, loop),
    finishBindingAssignment: (element, value) => bind(emitter, element, value),
    assignToArrayBindingElement(element, list, at) {
      if (ts.isBindingElement(element) && element.dotDotDotToken)
        bind(emitter, element, restOf(emitter, element.parent, list.emit(), at))
      else plain.assignToArrayBindingElement(element, list, at)
    },
    emitParameters(node, procedure) {
      if (node.parameters.every(({ name }) => ts.isIdentifier(name)))
        plain.emitParameters(node, procedure)
      else emitParameters(emitter, node, procedure)
    },
  }
}

function members(emitter: Emitter, plain: Emitter): Partial<Emitter> {
  return {
    emitCallLike: (call) => emitMemberCall(emitter, call) ?? plain.emitCallLike(call),
    emitIdentifier: (node) => emitMemberValue(emitter, node) ?? plain.emitIdentifier(node),
    emitPropertyAccessExpression: (node) =>
      emitMemberValue(emitter, node) ??
      emitImported(emitter, node) ??
      plain.emitPropertyAccessExpression(node),
    finishBindingAssignment(element, found) {
      const member = emitMemberTaken(emitter, element)
      if (member) emitter.ignore(found)
      plain.finishBindingAssignment(element, member ?? found)
    },
    emitStmt(node) {
      warnOfStatement(emitter, node)
      plain.emitStmt(node)
    },
    emitExpr(node) {
      warnOfDifferences(emitter, node as TS.Expression)
      return plain.emitExpr(node)
    },
  }
}
