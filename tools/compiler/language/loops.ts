// The loops that the compiler lacks.
import type TS from "typescript"
import { type Emitter, type LoopLabels, ts, type Value } from "../internals"
import { callLibrary, constant, field, operation, type Reader, refuse } from "./code"
import { bind } from "./patterns"

export function emitDoLoop(emitter: Emitter, loop: TS.DoStatement): void {
  const labels = emitter.mkLoopLabels(loop)
  emitter.writer.emitLabel(labels.topLbl)
  emitBody(emitter, loop, labels)
  emitter.withLocation(loop.expression, () =>
    emitter.writer.emitJumpIfFalse(labels.breakLbl, emitter.emitExpr(loop.expression)),
  )
  emitEnd(emitter, labels)
}

/** `for...of` with a pattern, and `for...in` with Node's keys in Node's order. */
export function emitForEach(emitter: Emitter, loop: TS.ForInOrOfStatement): void {
  const { writer } = emitter
  const { initializer } = loop
  if (
    !ts.isVariableDeclarationList(initializer) ||
    (ts.isForOfStatement(loop) && loop.awaitModifier)
  )
    refuse(loop, "only for (const x of ...)")
  if (!(initializer.flags & ts.NodeFlags.BlockScoped)) refuse(initializer, "'var' not allowed")
  const [declaration] = initializer.declarations
  const source = emitter.emitExpr(loop.expression)
  const object = ts.isForInStatement(loop) && writer.cacheValue(source, true)
  const items = writer.cacheValue(
    object ? callLibrary(emitter, "keysToVisit", object.emit()) : source,
    true,
  )
  const at = writer.cacheValue(constant(0), true)
  const labels = emitter.mkLoopLabels(loop)
  emitter.assignVariableCells(declaration)
  writer.emitLabel(labels.topLbl)
  const length = field(emitter, items.emit(), "length")
  writer.emitJumpIfFalse(labels.breakLbl, operation(emitter, "LT", at.emit(), length))
  const item = (): Value => writer.emitIndex(items.emit(), at.emit())
  if (object) skipIfDeleted(emitter, () => object.emit(), item, labels)
  bind(emitter, declaration, item())
  emitBody(emitter, loop, labels)
  at.store(operation(emitter, "ADD", at.emit(), constant(1)))
  if (object) object.free()
  items.free()
  at.free()
  emitEnd(emitter, labels)
}

/** An earlier turn may have deleted the key. One that has a value needs no call to tell. */
function skipIfDeleted(emitter: Emitter, object: Reader, key: Reader, labels: LoopLabels): void {
  const { writer } = emitter
  writer.emitIfAndPop(operation(emitter, "IS_UNDEFINED", writer.emitIndex(object(), key())), () =>
    writer.emitJumpIfFalse(labels.continueLbl, callLibrary(emitter, "hasKey", object(), key())),
  )
}

function emitBody(emitter: Emitter, loop: TS.IterationStatement, labels: LoopLabels): void {
  emitter.proc.loopStack.push(labels)
  emitter.emitStmt(loop.statement)
  emitter.proc.loopStack.pop()
  emitter.writer.emitLabel(labels.continueLbl)
}

function emitEnd({ writer }: Emitter, labels: LoopLabels): void {
  writer.emitJump(labels.topLbl)
  writer.emitLabel(labels.breakLbl)
}

/** The compiler can match a `break` to its loop, if something stands for the label. */
export function statementOfLabel(label: TS.Node): TS.Node | undefined {
  const { parent } = label
  if (!parent || !(ts.isLabeledStatement(parent) || ts.isBreakOrContinueStatement(parent)))
    return undefined
  if (parent.label !== label) return undefined
  return ts.findAncestor(
    label,
    (node) => ts.isLabeledStatement(node) && node.label.text === parent.label!.text,
  )
}
