// Functions, closures and static methods, and every way to call one.
import { someClass } from "./classes"
import { fieldSteps } from "./objects"
import { interleaved, statements } from "./statements"
import { isOptional, optional } from "./types"
import { fresh, member, receiver, value } from "./values"

/** A call of a named function that gives this type. Any will do if there is no type. */
export function call(scope, type) {
  const { dice, types } = scope
  const fits = ({ returns, level, isAsync }) =>
    !isAsync &&
    level <= scope.level &&
    (!type || returns === type || (returns && optional(returns) === type))
  const routine = someRoutine(scope, fits, () => ({
    parameters: dice.times(dice.below(2), dice.pick([1, 1, 2, 3]), () => types.pick()),
    returns: type ?? (dice.oneIn(2) ? undefined : types.pick()),
    level: scope.level,
    hasRest: dice.has("rest parameters") && dice.oneIn(2),
    isRecursive: dice.has("recursion") && dice.oneIn(2),
  }))
  if (!routine) return type ? fresh(scope, type) : "Math.abs(0)"
  return `${routine.name}(${argumentsFor(scope, routine.signature)})`
}

export function asyncCall(scope) {
  const { dice, types, program } = scope
  const routine = someRoutine(
    scope,
    ({ isAsync, level }) => isAsync && level <= scope.level,
    () => ({ parameters: dice.times(0, 1, () => types.pick()), level: scope.level, isAsync: true }),
  )
  if (!routine) return []
  program.hasFibers = true
  const given = argumentsFor(scope, routine.signature)
  const isAwaited = scope.isAsync && dice.oneIn(4)
  return [isAwaited ? `await ${routine.name}(${given});` : `${routine.name}.start(${given});`]
}

/** These two give a production, or false where there can be no such call. */
export function methodCall(scope, type) {
  const { dice, types } = scope
  const methods = types.methods.filter(
    ({ signature }) => scope.canCall(signature) && (!type || signature.returns === type),
  )
  if (!methods.length || !types.objects.includes("instance")) return false
  return () => {
    const method = dice.pick(methods)
    const given = argumentsFor(scope.safely, method.signature)
    const callee = receiver(scope, "instance") + member(scope, method.name)
    if (!method.isOptional || (dice.has("crashes") && dice.oneIn(3))) return `${callee}(${given})`
    const otherwise = () => value(scope.safely, method.signature.returns)
    if (/^[\w.]+$/.test(callee) && dice.oneIn(2))
      return `(${callee} ? ${callee}(${given}) : ${otherwise()})`
    return `(${callee}?.(${given}) ?? ${otherwise()})`
  }
}

export function valueCall(scope, type) {
  const { all, callback } = scope.types
  const fits =
    all.includes("function") && scope.canCall(callback) && (!type || callback.returns === type)
  return fits && (() => `${receiver(scope, "function")}(${argumentsFor(scope.safely, callback)})`)
}

export function newFunction(scope) {
  const { dice, types } = scope
  const { callback } = types
  const method = types.methods.find((each) => each.signature === callback && !each.isOptional)
  const inner = () => closureScope(scope, { nesting: 0 })
  const arrow = () => `(${functionText(inner(), callback, (list) => `(${list}) =>`)})`
  if (scope.depth < -2) return "(() => 1)"
  return dice.choose(
    {
      arrow,
      named: () =>
        someRoutine(
          scope,
          (each) => each === callback,
          () => callback,
        )?.name ?? arrow(),
    },
    {
      method:
        method &&
        scope.mayFail &&
        types.objects.includes("instance") &&
        (() => `${receiver(scope, "instance")}.${method.name}`),
      usingThis: () => {
        const body = inner()
        body.locals.push({ name: "this", type: "record" })
        return `(${functionText(body, callback, (list) => `function (this${list && ", "}${list})`)})`
      },
    },
  )
}

/** The compiler lets a closure use neither `this` nor a loop's variables. */
export function closureScope(scope, changes) {
  const locals = scope.locals.filter(({ name, inLoop }) => name !== "this" && !inLoop)
  return scope.routine({
    locals,
    closures: scope.closures + 1,
    depth: 1 - scope.closures,
    ...changes,
  })
}

export function argumentsFor(scope, { parameters, hasRest, isRecursive, optionalFrom }) {
  const { dice } = scope
  const types = [...parameters]
  if (optionalFrom !== undefined && dice.oneIn(2)) types.length = optionalFrom
  else if (hasRest) types.push(...dice.times(0, 2, () => "number"))
  const given = scope.operands(types.length).map((each, at) => value(each, types[at]))
  if (isRecursive) given.unshift(dice.below(3))
  return dice.has("spread arguments") && dice.oneIn(3)
    ? `...[${given.join(", ")}]`
    : given.join(", ")
}

export function parametersFor(body, { parameters, hasRest, optionalFrom }) {
  const texts = parameters.map((type, at) => {
    const simple = () =>
      type === "record" && body.dice.oneIn(2) ? "{}" : fresh(body.with({ depth: -1 }), type)
    const fallback = at >= optionalFrom && !isOptional(type) && simple()
    const { name } = body.declare(type, { isLet: body.dice.oneIn(3) })
    return fallback ? `${name} = ${fallback}` : name
  })
  return [...texts, ...(hasRest ? [`...${body.declare("number[]").name}`] : [])].join(", ")
}

export function functionText(scope, signature, heading, ownName) {
  const { dice } = scope
  const { returns, level, isAsync, isRecursive } = signature
  const body = scope.with({ returns, level, isAsync })
  const turns = isRecursive && body.declare("number").name
  const list = [turns, parametersFor(body, signature)].filter(Boolean).join(", ")
  const most = scope.depth < 1 ? 0 : dice.taste("function length", [1, 2, 3, 4])
  const out = signature.fillsLast && body.locals.at(-1).name
  const shown = most && dice.oneIn(2) ? signature.parameters.length : 0
  const lines = out
    ? interleaved(body, fieldSteps(body.safely, scope.types.fields), out)
    : statements(body, isAsync ? Math.min(1, most) : 0, most, shown)
  if (isRecursive) {
    const given = argumentsFor(body.safely, { parameters: signature.parameters })
    lines.push(`if (${turns} > 0) {`, `${ownName}(${turns} - 1${given && ", "}${given});`, "}")
  }
  if (out) lines.push(`return ${out};`)
  else if (returns)
    lines.push(`return ${value(body.with({ depth: Math.min(body.depth, 1) }), returns)};`)
  return [`${heading(list)} {`, ...lines, "}"].join("\n")
}

/** One that is already written, a new one, or none if the program has enough. */
function someRoutine(scope, fits, newSignature) {
  const { dice, program } = scope
  const known = program.routines.filter(({ isWritten, signature }) => isWritten && fits(signature))
  const isFull = program.routines.length >= dice.taste("functions", [1, 2, 3, 5])
  if (known.length && (isFull || !dice.oneIn(4))) return dice.pick(known)
  return isFull ? undefined : declareRoutine(scope, newSignature())
}

function declareRoutine(scope, signature) {
  const { dice, program, types } = scope
  const { parameters, isAsync } = signature
  const isOwn = signature !== types.callback
  if (isOwn && signature.returns === "record" && dice.has("out parameters")) {
    parameters.push("record")
    Object.assign(signature, { fillsLast: true, hasRest: false })
  }
  if (isOwn && parameters.length && dice.has("default parameters"))
    signature.optionalFrom = dice.pickRecent([...parameters.keys()])
  const name = scope.newName("f")
  const routine = { name, signature }
  program.routines.push(routine)
  const owner =
    !isAsync && dice.has("static methods") && types.objects.includes("instance") && someClass(scope)
  if (owner) routine.name = `${owner.name}.${name}`
  const keyword = owner ? "static" : `${isAsync ? "async " : ""}function`
  const text = functionText(
    scope.routine(),
    signature,
    (list) => `${keyword} ${name}(${list})`,
    routine.name,
  )
  if (owner) owner.members.push(text)
  else routine.lines = [text]
  routine.isWritten = true
  return routine
}
