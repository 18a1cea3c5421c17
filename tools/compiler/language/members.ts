// Sends the built-in members to ../library/, whose functions are named for them.
//   names.sort()  ->  Array_sort(names)      Math.sin(x)  ->  Math_sin(x)
import type TS from "typescript"
import { type Call, compiler, type Emitter, ts, type Value } from "../internals"
import { isOwn } from "../mounts"
import { call, callLibrary, callNative, choose, constant, evaluating, field } from "./code"
import { hasInLibrary, holding, isOfType, libraryFunction, MAX_CALL_ARGUMENTS } from "./code"
import { emitInline } from "./inline"
import { bare, builtInName, isAlways, mayBe, nameIfBuiltIn, operatorOf } from "./kinds"

/** The types whose members take the value itself as their first argument. */
const OWNERS = ["Array", "String", "Number", "Buffer"]
/** Their constants are taken from Node. */
const CONSTANTS: Record<string, object> = { Math, NumberConstructor: Number }

export function emitMemberCall(emitter: Emitter, site: Call): Value | undefined {
  const { position, arguments: args } = site
  const callee = bare(site.callexpr)
  if (!ts.isCallExpression(position) || position.questionDotToken) return undefined
  if (isReplacedByGame(emitter, callee)) return undefined
  const name = builtInName(emitter, callee)
  const receiver = ts.isPropertyAccessExpression(callee) ? callee.expression : undefined
  const isTyped = name && !(receiver && isAmbiguous(emitter, receiver))
  if (!isTyped) return receiver && emitUntypedCall(emitter, callee, receiver, args)
  const isSpread = args.some(ts.isSpreadElement)
  const inline = isSpread ? undefined : emitInline(emitter, name, args, receiver!)
  if (inline) return inline
  if (name === "Array.push" && !isSpread) return undefined
  if (!hasInLibrary(emitter, functionFor(name))) return undefined
  refuseAsyncCallbacks(emitter, position)
  const self = receiver && OWNERS.includes(name.split(".")[0]) ? [receiver] : []
  if (isSpread || self.length + args.length > MAX_CALL_ARGUMENTS)
    return emitLongCall(emitter, functionFor(name), self, args)
  const values = [...self, ...args].map((node) => emitter.emitExpr(node))
  return callLibrary(emitter, functionFor(name), ...values)
}

/** A built-in that is named without being called, as in `map(Math.round)` or `Number.EPSILON`. */
export function emitMemberValue(emitter: Emitter, node: TS.Expression): Value | undefined {
  const { parent } = node
  // `String.prototype`, `x instanceof String`, and the left side of `Math.sin = ...`
  const needsOriginal = ts.isBinaryExpression(parent)
    ? operatorOf(parent) === (parent.left === node ? "=" : "instanceof")
    : ts.isPropertyAccessExpression(parent) && ts.isIdentifier(node)
  const name = builtInName(emitter, node)
  return name && !needsOriginal && !isReplacedByGame(emitter, node)
    ? valueOf(emitter, name)
    : undefined
}

/** `const { max, PI } = Math` */
export function emitMemberTaken(emitter: Emitter, element: TS.BindingElement): Value | undefined {
  if (!ts.isObjectBindingPattern(element.parent)) return undefined
  const source = emitter.checker.getTypeAtLocation(element.parent)
  const name = nameIfBuiltIn(source.getProperty((element.propertyName ?? element.name).getText()))
  return name ? valueOf(emitter, name) : undefined
}

function valueOf(emitter: Emitter, name: string): Value | undefined {
  const [owner, member] = name.split(".")
  const value = CONSTANTS[owner] && Reflect.get(CONSTANTS[owner], member)
  if (typeof value === "number") return constant(value)
  const needsReceiver = member && OWNERS.includes(owner)
  if (needsReceiver || !hasInLibrary(emitter, functionFor(name))) return undefined
  return libraryFunction(emitter, functionFor(name))
}

function functionFor(name: string): string {
  return name.includes(".") ? name.replace(".", "_") : `global_${name}`
}

/** A game may have supplied a member itself, with `Math.sin = ...` or `Array.prototype.sort = ...`. */
function isReplacedByGame(emitter: Emitter, node: TS.Expression): boolean {
  return emitter.protoDefinitions.some(
    ({ methodName, protoUpdate }) =>
      ts.isPropertyAccessExpression(node) &&
      methodName === node.name.text &&
      protoUpdate &&
      isOwn(protoUpdate.getSourceFile().fileName) &&
      [undefined, builtInName(emitter, protoUpdate.left)].includes(builtInName(emitter, node)),
  )
}

function isAmbiguous(emitter: Emitter, receiver: TS.Expression): boolean {
  return mayBe(emitter, receiver, "string") && !isAlways(emitter, receiver, "string")
}

/** Where the type does not say whose member it is, the program looks at the value. */
function emitUntypedCall(
  emitter: Emitter,
  callee: TS.Expression,
  receiver: TS.Expression,
  args: TS.Expression[],
): Value | undefined {
  const member = (callee as TS.PropertyAccessExpression).name.text
  const owners = OWNERS.filter(
    (owner) =>
      owner !== "Buffer" &&
      mayBe(emitter, receiver, owner.toLowerCase() as "array" | "string" | "number") &&
      hasInLibrary(emitter, `${owner}_${member}`),
  )
  const isPlain = !args.some(ts.isSpreadElement) && args.length < MAX_CALL_ARGUMENTS
  if (owners.length === 0 || member === "push" || !isPlain) return undefined
  emitter.markMethodUsed(`*${member}`)
  return holding(emitter, emitter.emitExpr(receiver), (self) =>
    evaluating(emitter, args, (...readers) => {
      const values = (): Value[] => readers.map((read) => read())
      const dispatch = ([owner, ...others]: string[]): Value => {
        if (!owner) return call(emitter, field(emitter, self(), member), ...values())
        const test =
          owner === "Array"
            ? callNative(emitter, "Array", "isArray", self())
            : isOfType(emitter, self(), owner.toLowerCase())
        const ours = (): Value => callLibrary(emitter, `${owner}_${member}`, self(), ...values())
        return choose(emitter, test, ours, () => dispatch(others))
      }
      return dispatch(owners)
    }),
  )
}

/** The receiver is read before the list is made, as a chain with `?.` needs. */
function emitLongCall(
  emitter: Emitter,
  name: string,
  self: TS.Expression[],
  args: TS.Expression[],
): Value {
  const receivers = self.map((node) => emitter.emitExpr(node))
  const list = receivers.reduce(
    (rest, receiver) => callLibrary(emitter, "prepend", rest, receiver),
    emitter.emitArray(args),
  )
  return callWithList(emitter, libraryFunction(emitter, name), list)
}

export function callWithList(emitter: Emitter, callee: Value, list: Value): Value {
  emitter.writer.emitStmt(compiler.Op.STMT2_CALL_ARRAY, callee, list)
  return emitter.retVal()
}

/** The VM would wait for each, where Node does not. The compiler checks its own calls likewise. */
function refuseAsyncCallbacks(emitter: Emitter, node: TS.CallExpression): void {
  const { checker } = emitter
  checker.getResolvedSignature(node)?.parameters.forEach((parameter, at) => {
    if (at < node.arguments.length)
      emitter.checkAsyncFun(checker.getTypeOfSymbolAtLocation(parameter, node), node.arguments[at])
  })
}
