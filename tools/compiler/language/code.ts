// Short ways to write bytecode. They keep to the operations that the compiler itself uses.
import type TS from "typescript"
import { compiler, type Emitter, ts, type Value } from "../internals"
import { LIBRARY_FOLDER } from "./library"

/** Gives a value anew each time, since one can be used only once. */
export type Reader = () => Value

export const MAX_CALL_ARGUMENTS = 8

export function constant(value: number | boolean | undefined): Value {
  return compiler.literal(value)
}

/** `name` is an opcode's, such as "ADD" for EXPR2_ADD. */
export function operation({ writer }: Emitter, name: string, ...operands: Value[]): Value {
  return writer.emitExpr(compiler.Op[`EXPR${operands.length}_${name}`], ...operands)
}

export function field({ writer }: Emitter, object: Value, name: string): Value {
  return writer.emitIndex(object, writer.emitString(name))
}

export function isOfType(emitter: Emitter, value: Value, type: string): Value {
  const found = operation(emitter, "TYPEOF_STR", value)
  return operation(emitter, "EQ", found, emitter.writer.emitString(type))
}

export function call(emitter: Emitter, callee: Value, ...args: Value[]): Value {
  emitter.writer.emitCall(callee, ...args)
  return emitter.retVal()
}

/** Calls one of the runtime's own functions, such as `Math.imod`. */
export function callNative(emitter: Emitter, owner: string, name: string, ...args: Value[]): Value {
  return call(emitter, field(emitter, emitter.emitBuiltInConstByName(`#${owner}`), name), ...args)
}

export function hasInLibrary(emitter: Emitter, name: string): boolean {
  return findInLibrary(emitter, name) !== undefined
}

/** The compiler writes a function out when it is first named, so the others cost nothing. */
export function libraryFunction(emitter: Emitter, name: string): Value {
  return findInLibrary(emitter, name)!.emit(emitter.writer)
}

export function callLibrary(emitter: Emitter, name: string, ...args: Value[]): Value {
  return call(emitter, libraryFunction(emitter, name), ...args)
}

function findInLibrary(emitter: Emitter, name: string): Emitter["functions"][number] | undefined {
  return emitter.functions.find(
    (each) =>
      each.getName() === name &&
      each.definition.getSourceFile().fileName.startsWith(LIBRARY_FOLDER),
  )
}

/** `test ? yes() : no()` */
export function choose(emitter: Emitter, test: Value, yes: Reader, no: Reader): Value {
  const result = emitter.writer.allocTmpLocal()
  result._longTerm = true
  emitter.writer.emitIfAndPop(
    test,
    () => result.store(yes()),
    () => result.store(no()),
  )
  return result.finalEmit()
}

/** Lets `use` read a value as often as it likes. */
export function holding(emitter: Emitter, value: Value, use: (read: Reader) => Value): Value {
  const held = emitter.writer.cacheValue(value)
  const result = use(() => held.emit())
  held.free()
  return result
}

/** Works out each expression once, in order, for `use` to read as often as it likes. */
export function evaluating(
  emitter: Emitter,
  nodes: readonly TS.Expression[],
  use: (...readers: Reader[]) => Value,
): Value {
  if (nodes.every((node) => ts.isIdentifier(node) || emitter.constantFold(node)))
    return use(...nodes.map((node) => (): Value => emitter.emitExpr(node)))
  return holding(emitter, emitter.emitExpr(nodes[0]), (first) =>
    evaluating(emitter, nodes.slice(1), (...rest) => use(first, ...rest)),
  )
}

/** Stops the translation of an expression or a statement, as the compiler's own refusals do. */
export function refuse(node: TS.Node, message: string): never {
  throw Object.assign(new Error(message), { sourceNode: node })
}
