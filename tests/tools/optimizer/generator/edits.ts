// The ways to make a program's text smaller by one step, by its syntax tree.
import ts from "typescript"

/** Each is the whole new text. Those that remove the most come first. */
export function smallerTexts(source) {
  const file = ts.createSourceFile("main.ts", source, ts.ScriptTarget.Latest, true)
  const edits = []
  const visit = (node) => {
    edits.push(...editsOf(node))
    node.forEachChild(visit)
  }
  file.forEachChild(visit)
  const texts = edits.map(([start, end, text]) => source.slice(0, start) + text + source.slice(end))
  return [...new Set(texts)]
    .filter((text) => text.length < source.length && !losesDeclaration(file, text))
    .sort((a, b) => a.length - b.length)
}

function editsOf(node) {
  const replaceBy = (text) => [node.getStart(), node.end, text]
  const edits = []
  if (isInLines(node)) edits.push(replaceBy(""), ...innerStatements(node).map(replaceBy))
  if (isInCommaList(node)) edits.push(removalFromList(node))
  if (ts.isHeritageClause(node)) edits.push(replaceBy(""))
  if (node.elseStatement) edits.push([node.thenStatement.end, node.end, ""])
  if (node.finallyBlock && node.catchClause) edits.push([node.catchClause.end, node.end, ""])
  if (ts.isParameter(node) && node.initializer) edits.push([node.name.end, node.end, ""])
  if (isValue(node)) edits.push(...["0", ...operandsOf(node)].map(replaceBy))
  return edits
}

function isInLines(node) {
  const { statements, members, clauses } = node.parent
  return (statements ?? members ?? clauses)?.includes(node)
}

function isInCommaList(node) {
  const { parameters, elements, properties, arguments: given } = node.parent
  return (parameters ?? elements ?? properties ?? given)?.includes(node)
}

function removalFromList(node) {
  const { text } = node.getSourceFile()
  const start = node.getStart()
  if (text[node.end] === ",") return [start, node.end + 2, ""]
  return [text[node.pos - 1] === "," ? node.pos - 1 : start, node.end, ""]
}

/** What could stand for a statement: one of its blocks, or a call in one of its expressions. */
function innerStatements(node) {
  if (ts.isFunctionLike(node)) return []
  const blocks = [
    ...[node, node.thenStatement, node.elseStatement, node.statement, node.tryBlock],
    ...[node.catchClause?.block, node.finallyBlock, ...(node.caseBlock?.clauses ?? [])],
  ].filter((each) => each?.statements)
  const value = node.declarationList?.declarations[0]?.initializer ?? node.expression
  return [
    ...blocks.map(({ statements }) => statements.map((each) => each.getText()).join("\n")),
    ...(value ? [`${value.getText()};`] : []),
  ]
}

function isValue(node) {
  const { parent } = node
  const isTarget = parent.left === node && ts.isExpressionStatement(parent.parent)
  const isName = parent.name === node || (ts.isIdentifier(node) && parent.expression === node)
  return ts.isExpression(node) && !isName && !isTarget
}

/** Two levels down, since the level between may only be brackets. */
function operandsOf(node, levels = 2) {
  const operands = []
  node.forEachChild((child) => {
    if (ts.isExpression(child) && node.name !== child) operands.push(child.getText())
    if (levels > 1) operands.push(...operandsOf(child, levels - 1))
  })
  return operands
}

/** Saves compiling a text that uses a function, class or global which it no longer declares. */
function losesDeclaration({ statements }, text) {
  return statements.some((statement) => {
    const name = (statement.declarationList?.declarations[0] ?? statement).name?.text
    if (!name || !new RegExp(`\\b${name}\\b`).test(text)) return false
    return !new RegExp(`(function|class|let|const) ${name}\\b`).test(text)
  })
}
