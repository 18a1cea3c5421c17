// The members that a hot loop is likely to use stay native, and are corrected on the spot.
import type TS from "typescript"
import type { Emitter, Value } from "../internals"
import { call, callLibrary, callNative, choose, constant, evaluating, field, holding } from "./code"
import { operation, type Reader } from "./code"
import { constantOf } from "./kinds"
import { isSurelyWhole, quickIf, testsOfWholeness } from "./whole-numbers"

export function emitInline(
  emitter: Emitter,
  name: string,
  args: TS.Expression[],
  receiver: TS.Expression,
): Value | undefined {
  const member = name.split(".")[1]
  const low = (node: TS.Expression, mask: number): Value =>
    operation(emitter, "BIT_AND", emitter.emitExpr(node), constant(mask))
  switch ((args.length > 0 || member === "slice") && name) {
    case "isNaN":
      return operation(emitter, "IS_NAN", operation(emitter, "UPLUS", emitter.emitExpr(args[0])))
    case "Math.round":
      return evaluating(emitter, args, (x) => round(emitter, x))
    case "Math.min":
    case "Math.max":
      return extreme(emitter, member, args)
    case "String.charAt":
    case "String.charCodeAt":
      return holding(emitter, emitter.emitExpr(receiver), (text) =>
        evaluating(emitter, args, (index) => character(emitter, member, text, index)),
      )
    case "Array.slice":
    case "String.slice":
      return holding(emitter, emitter.emitExpr(receiver), (self) =>
        evaluating(emitter, args, (...ends) => {
          const values = (): Value[] => ends.map((read) => read())
          return quickIf(
            emitter,
            testsOfWholeness(emitter, args, ends),
            () => call(emitter, field(emitter, self(), member), ...values()),
            () => callLibrary(emitter, name.replace(".", "_"), self(), ...values()),
          )
        }),
      )
    case "Buffer.indexOf":
      if (args.length > 1) return undefined
      return call(emitter, field(emitter, emitter.emitExpr(receiver), member), low(args[0], 0xff))
    case "StringConstructor.fromCharCode":
      return args.length > 1
        ? undefined
        : callNative(emitter, "String", member, low(args[0], 0xffff))
    default:
      return undefined
  }
}

/** The VM rounds a negative half down. */
function round(emitter: Emitter, x: Reader): Value {
  return holding(emitter, callNative(emitter, "Math", "round", x()), (rounded) => {
    const lost = operation(emitter, "SUB", x(), rounded())
    const raised = (): Value => operation(emitter, "ADD", rounded(), constant(1))
    return choose(emitter, operation(emitter, "EQ", lost, constant(0.5)), raised, rounded)
  })
}

/** The VM's take two arguments, and give the second if either is not a number. */
function extreme(emitter: Emitter, member: string, args: TS.Expression[]): Value {
  const isSure = (node: TS.Expression): boolean =>
    isSurelyWhole(emitter, node) || Number.isFinite(constantOf(emitter, node))
  const numberOf = (node: TS.Expression): Value =>
    isSure(node) ? emitter.emitExpr(node) : operation(emitter, "UPLUS", emitter.emitExpr(node))
  const native = (a: Value, b: Value): Value => callNative(emitter, "Math", member, a, b)
  return args.slice(1).reduce((best, node, at) => {
    const next = numberOf(node)
    if (args.slice(0, at + 1).every(isSure)) return native(best, next)
    if (isSure(node)) return native(next, best)
    return holding(emitter, best, (a) =>
      holding(emitter, next, (b) =>
        choose(emitter, operation(emitter, "IS_NAN", a()), a, () => native(a(), b())),
      ),
    )
  }, numberOf(args[0]))
}

/** Outside the text, the VM gives undefined for a character, and reads stray memory for its code. */
function character(emitter: Emitter, member: string, text: Reader, index: Reader): Value {
  const length = (): Value => field(emitter, text(), "length")
  const isOutside = [
    operation(emitter, "LE", index(), constant(-1)),
    operation(emitter, "LE", length(), index()),
    operation(emitter, "NOT", text()),
  ].reduce((either, test) => operation(emitter, "BIT_OR", either, test))
  const missing = (): Value => (member === "charAt" ? emitter.writer.emitString("") : constant(NaN))
  return choose(emitter, isOutside, missing, () =>
    call(emitter, field(emitter, text(), member), index()),
  )
}
