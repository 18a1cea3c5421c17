// The differences from Node that remain, where the types or the syntax give them away.
import type TS from "typescript"
import { type Emitter, ts } from "../internals"
import { bare, builtInName, constantOf, isAlways, isAssignment, isWholeNumber } from "./kinds"
import { operatorOf } from "./kinds"
import { storable } from "./limits"

type Check = (emitter: Emitter, node: TS.Expression) => string | false | undefined

/** What to write in place of each member that only the console has. */
export const NOT_ON_NODE: Record<string, string> = {
  "Array.insert": "splice",
  "Array.pushRange": "push(...items)",
  "Math.idiv": "Math.trunc(a / b)",
  "Math.randomInt": "the engine's Dice",
  "Math.map": "the formula out",
  "Math.constrain": "Math.min(Math.max(x, low), high)",
  "Error.print": "console.log(error.message)",
  "Function.start": "an awaited call",
  "String.byteLength": "Buffer.from(text).length",
  "Buffer.getAt": "the bytes one by one, as buffer[at]",
  "Buffer.setAt": "the bytes one by one, as buffer[at]",
  "Buffer.blitAt": "set",
  "Buffer.fillAt": "a loop",
  "Buffer.getBit": "(buffer[bit >> 3] >> (bit & 7)) & 1",
  "Buffer.setBit": "buffer[bit >> 3] |= 1 << (bit & 7)",
  "Buffer.rotate": "a loop",
  "Buffer.setLength": "to a new Buffer",
  "Buffer.concat": "to a new Buffer with set",
}

const SKIPS_GAPS = /^Array\.(forEach|map|filter|flatMap|some|every|reduce|reduceRight)$/

/** Dividing by a factor of this gives a fraction that ends soon enough to be shown whole. */
const SHOWN_SCALE = 10 ** 6

const CHECKS: Check[] = [
  function consoleOnlyMember(emitter, node) {
    const name = ts.isPropertyAccessExpression(node) && builtInName(emitter, node)
    const instead = name && NOT_ON_NODE[name]
    return instead && `Node has no ${name} like the console's; write ${instead}`
  },

  function syntaxError(emitter, node) {
    return (
      ts.isIdentifier(node) &&
      node.text === "SyntaxError" &&
      builtInName(emitter, node) &&
      "on the console, a SyntaxError is not an Error, nor what JSON.parse throws; write Error, and test its name"
    )
  },

  function optionalBuiltIn(emitter, node) {
    return (
      ts.isCallExpression(node) &&
      node.questionDotToken &&
      builtInName(emitter, node.expression) &&
      "behind ?.(), the console does not find its library's member; write the call without ?."
    )
  },

  function oddIndex(emitter, node) {
    const element = ts.isBinaryExpression(node) && isAssignment(node) ? node.left : node
    if (!ts.isElementAccessExpression(element) || !isSequence(emitter, element.expression))
      return false
    const index = element.argumentExpression
    if (looksFractional(emitter, index))
      return "the console rounds an index down, where Node finds nothing at a fraction; write Math.floor() round it"
    return (
      element !== node &&
      Number(constantOf(emitter, index)) < 0 &&
      "the console throws on a write at a negative index, where Node does not; write list[list.length - 1] for the last entry"
    )
  },

  function gapsInArray(emitter, node) {
    if (ts.isDeleteExpression(node) && ts.isElementAccessExpression(node.expression))
      return (
        isAlways(emitter, node.expression.expression, "array") &&
        "delete leaves an array as it is on the console; write splice(index, 1), or store undefined"
      )
    if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return false
    const list = bare(node.expression.expression)
    return (
      (ts.isNewExpression(list) || ts.isCallExpression(list)) &&
      list.arguments?.length === 1 &&
      builtInName(emitter, list.expression) === "Array" &&
      SKIPS_GAPS.test(builtInName(emitter, node.expression) ?? "") &&
      "Node skips the empty entries of a new array, and the console does not; write Array.from({ length }, ...)"
    )
  },

  function sliceOfBuffer(emitter, node) {
    if (!ts.isCallExpression(node) || builtInName(emitter, node.expression) !== "Buffer.slice")
      return false
    const user = ts.isCallExpression(node.parent) ? node.parent.expression : node.parent
    return (
      !/^Buffer\.(from|set|toString|length)$/.test(builtInName(emitter, user) ?? "") &&
      "a slice of a Buffer is a copy on the console, and shares its bytes on Node; write Buffer.from(buffer.slice(...))"
    )
  },

  function comparedFunctions(emitter, node) {
    if (!ts.isBinaryExpression(node) || !/^[!=]==$/.test(operatorOf(node)!)) return false
    const sides = [node.left, node.right].map(bare)
    return (
      sides.every((side) => emitter.checker.getTypeAtLocation(side).getCallSignatures().length) &&
      sides.some(ts.isPropertyAccessExpression) &&
      "on the console, a function read from a field equals no other; write a number or a name beside it, and compare that"
    )
  },

  function wideCharacter(_, node) {
    const texts = ts.isTemplateExpression(node)
      ? [node.head, ...node.templateSpans.map(({ literal }) => literal)]
      : [node].filter(ts.isStringLiteralLike)
    return (
      texts.some(({ text }) => /[\u{10000}-\u{10ffff}]/u.test(text)) &&
      "an emoji counts as two characters on Node and as one on the console, whose font has none; write a sprite in its place"
    )
  },

  function unstorableConstant(emitter, node) {
    const parts = ts.isTemplateExpression(node)
      ? [node.head, ...node.templateSpans.map(({ literal }) => literal)]
      : [node]
    const value = parts
      .map((part) => emitter.constantFold(part)?.val)
      .find((each) => !Object.is(storable(each), each))
    if (value === undefined) return false
    return typeof value === "number"
      ? "a number this small is 0 on the console; write 1e-307 or more"
      : "this text holds a code that is no character, and the console replaces it; write another"
  },

  function endlessFraction(emitter, node) {
    const { parent } = node
    const isShown =
      ts.isTemplateSpan(parent) ||
      (/^\+=?$/.test(operatorOf(parent)!) && isAlways(emitter, parent, "string"))
    const quotient = bare(node)
    if (!isShown || !ts.isBinaryExpression(quotient) || operatorOf(quotient) !== "/") return false
    return (
      !Number.isInteger(SHOWN_SCALE / Number(constantOf(emitter, quotient.right))) &&
      !isWholeNumber(constantOf(emitter, quotient)) &&
      "the console shows 7 digits of a fraction, and Node up to 17; write toFixed(), or round it"
    )
  },

  function inheritedStatic(emitter, node) {
    if (!ts.isPropertyAccessExpression(node) || node.expression.kind === ts.SyntaxKind.ThisKeyword)
      return false
    const named = emitter.getSymAtLocation(node.expression)?.valueDeclaration
    if (!named || !ts.isClassDeclaration(named)) return false
    const owner = emitter.getSymAtLocation(node)?.valueDeclaration?.parent
    return (
      owner !== named &&
      owner &&
      ts.isClassDeclaration(owner) &&
      `on the console, a class inherits no static members; write ${owner.name?.text}.${node.name.text}`
    )
  },

  function unknownEnumMember(emitter, node) {
    const member = ts.isPropertyAccessExpression(node) && emitter.getSymAtLocation(node)
    return member &&
      member.flags & ts.SymbolFlags.EnumMember &&
      constantOf(emitter, node) === undefined
      ? "this enum member is worked out as the game runs, so it is undefined on the console; write it as a const"
      : false
  },

  function arithmeticOnNothing(emitter, node) {
    if (!ts.isBinaryExpression(node) || !/^[-+*/]=?$/.test(operatorOf(node)!)) return false
    const isNothing = (side: TS.Expression): boolean =>
      ["undefined", "NaN"].includes(bare(side).getText()) || ts.isOptionalChain(bare(side))
    return (
      isAlways(emitter, node, "number") &&
      [node.left, node.right].some(isNothing) &&
      "arithmetic on undefined or NaN gives Infinity on a board, and NaN on Node; write (value ?? 0)"
    )
  },
]

export function warnOfDifferences(emitter: Emitter, node: TS.Expression): void {
  for (const check of CHECKS) {
    const warning = check(emitter, node)
    if (warning) emitter.reportError(node, warning, ts.DiagnosticCategory.Warning)
  }
}

export function warnOfStatement(emitter: Emitter, node: TS.Statement): void {
  const warn = (warning: string): void =>
    emitter.reportError(node, warning, ts.DiagnosticCategory.Warning)
  if (ts.isModuleDeclaration(node) && node.body && ts.isModuleBlock(node.body)) {
    const acts = (each: TS.Statement): boolean =>
      ts.isExpressionStatement(each) ||
      ts.isIfStatement(each) ||
      ts.isIterationStatement(each, true)
    if (node.body.statements.some(acts))
      warn("the console runs nothing in a namespace; write it at the top of a file")
  }
  if (ts.isClassDeclaration(node)) {
    const base = node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)
    if (base && builtInName(emitter, base.types[0].expression) === "Array")
      warn(
        "on the console, a class that extends Array makes no array; write a field that holds one",
      )
  }
}

function isSequence(emitter: Emitter, node: TS.Expression): boolean {
  const type = emitter.checker.getTypeAtLocation(node)
  return isAlways(emitter, node, "array", "string") || type.symbol?.name === "Buffer"
}

function looksFractional(emitter: Emitter, wrapped: TS.Expression): boolean {
  const node = bare(wrapped)
  const value = constantOf(emitter, node)
  if (typeof value === "number") return !isWholeNumber(value)
  if (ts.isCallExpression(node)) return builtInName(emitter, node.expression) === "Math.random"
  if (!ts.isBinaryExpression(node)) return false
  return (
    operatorOf(node) === "/" ||
    (/^[-+*%]$/.test(operatorOf(node)!) &&
      [node.left, node.right].some((side) => looksFractional(emitter, side)))
  )
}
