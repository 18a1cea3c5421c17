// Destructuring, in the places where the compiler lacks it.
import type TS from "typescript"
import { type Emitter, type Procedure, ts, type Value } from "../internals"
import { call, callLibrary, choose, constant, field, holding, operation } from "./code"
import { isAlways } from "./kinds"

/** Gives a declared name, or the names of a pattern, their values. */
export function bind(
  emitter: Emitter,
  { name, initializer }: { name: TS.BindingName; initializer?: TS.Expression },
  found: Value,
): void {
  const value = initializer ? orDefault(emitter, found, initializer) : found
  if (ts.isIdentifier(name)) emitter.assignToId(name, value)
  else emitter.destructDefinition({ name }, value)
}

function orDefault(emitter: Emitter, value: Value, fallback: TS.Expression): Value {
  return holding(emitter, value, (read) => {
    const isMissing = operation(emitter, "IS_UNDEFINED", read())
    return choose(emitter, isMissing, () => emitter.emitExpr(fallback), read)
  })
}

/** The `...rest` of `source`, whose value is `items`. It is an array even if that is a string. */
export function restOf(emitter: Emitter, source: TS.Node, items: Value, from: number): Value {
  const list = isAlways(emitter, source, "array") ? items : callLibrary(emitter, "listOf", items)
  return call(emitter, field(emitter, list, "slice"), constant(from))
}

/** For a function with a pattern among its parameters. */
export function emitParameters(
  emitter: Emitter,
  { parameters }: TS.SignatureDeclaration,
  procedure: Procedure,
): void {
  if (procedure.isMethod && parameters[0].name.getText() !== "this")
    emitter.addParameter(procedure, "this")
  procedure.hasRest = parameters.some(({ dotDotDotToken }) => dotDotDotToken)
  const variables = parameters.map((parameter) =>
    emitter.addParameter(procedure, ts.isIdentifier(parameter.name) ? parameter : "pattern"),
  )
  parameters.forEach((parameter, at) => {
    if (ts.isIdentifier(parameter.name) && !parameter.initializer) return
    emitter.assignVariableCells(parameter)
    emitter.withLocation(parameter, () =>
      bind(emitter, parameter, variables[at].emit(emitter.writer)),
    )
  })
}

/** `[a, b] = [b, a]` */
export function emitArrayAssignment(
  emitter: Emitter,
  { right }: TS.BinaryExpression,
  pattern: TS.ArrayLiteralExpression,
): Value {
  return holding(emitter, emitter.emitExpr(right), (list) => {
    pattern.elements.forEach((element, at) => {
      if (ts.isOmittedExpression(element)) return
      const isRest = ts.isSpreadElement(element)
      const place = emitter.emitAssignmentTarget(isRest ? element.expression : element)
      place.write(
        isRest
          ? restOf(emitter, right, list(), at)
          : emitter.writer.emitIndex(list(), constant(at)),
      )
      place.free()
    })
    return list()
  })
}
