// Statements that declare, change or call. Each is a list of lines.
import { arrayChange, unfilledArray } from "./arrays"
import { controlFlow, guarded } from "./control-flow"
import { fieldChange, fieldSteps } from "./objects"
import { observation } from "./observations"
import { asyncCall, call, methodCall, valueCall } from "./routines"
import { innerOf, isArray, isObject, isOptional, optional } from "./types"
import { global, holder, index, receiver, value } from "./values"

/** Most of what a block declares is shown at its end, since a wrong value must be seen to count. */
export function statements(scope, least, most, parameterCount = 0) {
  const { dice, locals } = scope
  const before = locals.length - parameterCount
  const more = (at) => (at < least || scope.hasRoom ? statement(scope) : [])
  const lines = dice.times(least, most, more).flat()
  const shown = locals.slice(before).filter(() => !dice.oneIn(3))
  return [...lines, ...shown.flatMap((variable) => observation(scope, variable))]
}

export function statement(scope) {
  const { dice, types } = scope
  scope.program.statements++
  const variables = scope.variables()
  const shared = scope.locals.filter(({ type }) => type !== "number")
  const object = holder(scope)
  const invoke = (production) => production && (() => [`${production()};`])
  const flow = controlFlow(scope)
  return dice.choose(
    {
      declare: () => declaration(scope, types.pick()),
      show: () =>
        variables.length && !dice.oneIn(3)
          ? observation(scope, dice.pickRecent(variables))
          : [`console.log(${value(scope, "number")});`],
      fillLater:
        dice.taste("fills later", [true, false]) &&
        types.all.some(isFillable) &&
        (() => filledLater(scope)),
      invoke: invoke(() => call(scope)),
      changeField: object && (() => fieldChange(scope, object())),
      changeArray: types.arrays.length > 0 && dice.oneIn(2) && (() => changeArray(scope)),
      guard: types.optionals.length > 0 && scope.nesting > 0 && (() => guarded(scope)),
      start: hasFibers(scope) && (!scope.mayReturn || dice.oneIn(4)) && (() => asyncCall(scope)),
      wait: hasFibers(scope) && scope.isAsync && (() => wait(scope)),
      changeBuffer: types.all.includes("buffer") && (() => changeBuffer(scope)),
    },
    {
      assign: () => assignment(scope),
      share: shared.length > 0 && (() => sharing(scope, dice.pickRecent(shared))),
      invokeMethod: invoke(methodCall(scope)),
      invokeValue: invoke(valueCall(scope)),
      unpack: object && (() => unpacking(scope, object())),
      ...flow,
    },
  )
}

/** Runs the steps that complete an object, with other statements between them. */
export function interleaved(scope, steps, name) {
  const { dice } = scope
  const inner = scope.with({ nesting: scope.nesting - 1 })
  const most = scope.nesting > 0 && scope.hasRoom ? dice.taste("interruptions", [0, 1, 2, 3]) : 0
  const self = scope.locals.find((each) => each.name === name)
  const escapes = self && (dice.has("unfinished objects escape") || dice.oneIn(3))
  const escape = escapes ? sharing(scope, self) : []
  const pause = () => (hasFibers(scope) && scope.isAsync && dice.oneIn(2) ? wait(scope) : [])
  const between = () => [...pause(), ...dice.times(0, most, () => statement(inner)).flat()]
  return [...escape, ...steps.flatMap((step) => [...between(), ...step(name)])]
}

export function declaration(scope, type) {
  const text = value(scope, type)
  const isLet = scope.dice.oneIn(4)
  const isSure = !isLet && isObject(type) && /^\{[^}]*\}$|^new \w+\([^)]*\)$/.test(text)
  const { name } = scope.declare(type, { isLet, isSure })
  return [`${isLet ? "let" : "const"} ${name} = ${text};`]
}

function hasFibers({ dice }) {
  return dice.has("fibers")
}

function wait({ dice }) {
  return [`await ds.sleep(${dice.pick([1, 5, 20])});`]
}

function isFillable(type) {
  return type === "record" || isArray(type)
}

function filledLater(scope) {
  const { dice, types } = scope
  const type = dice.pick(types.all.filter(isFillable))
  const { start, steps } = isArray(type)
    ? unfilledArray(scope, innerOf(type))
    : { start: "{}", steps: fieldSteps(scope, types.fields) }
  const { name } = scope.declare(type, { isSure: type === "record" })
  return [`const ${name} = ${start};`, ...interleaved(scope, steps, name)]
}

function assignment(scope) {
  const { dice, types } = scope
  const changeable = scope.variables().filter(({ isLet }) => isLet)
  const { name, type } =
    changeable.length && dice.oneIn(2) ? dice.pick(changeable) : global(scope, types.pick(), true)
  const operator = type === "number" ? dice.pick(["=", "+=", "^="]) : "="
  return [`${name} ${operator} ${value(scope, type)};`]
}

function changeArray(scope) {
  const { dice, types } = scope
  const type = dice.pick(types.arrays)
  const known = scope.variables(type)
  return arrayChange(scope, type, (known.length ? dice.pick(known) : global(scope, type)).name)
}

function changeBuffer(scope) {
  const buffer = receiver(scope, "buffer")
  const byte = value(scope.safely, "number")
  return [
    scope.dice.oneIn(4)
      ? `${buffer}.fillAt(0, 2, ${byte});`
      : `${buffer}[${index(scope)}] = ${byte};`,
  ]
}

function unpacking(scope, object) {
  const { dice, types } = scope
  const fields = /^\w+$/.test(object) ? types.fields : [dice.pick(types.fields)]
  return fields.map(({ name, type }) => {
    const copy = scope.declare(type).name
    return dice.oneIn(3)
      ? `const { ${name}: ${copy} } = ${object};`
      : `const ${copy} = ${object}.${name};`
  })
}

/** Puts a local where other code can reach it. */
function sharing(scope, { name, type }) {
  const { dice, types } = scope
  const field = types.fields.find((each) => [type, optional(type)].includes(each.type))
  const object = holder(scope)
  const list = () => global(scope, `${type}[]`).name
  return dice.choose({
    inGlobal: () => [`${global(scope, optional(type), true).name} = ${name};`],
    inArray:
      !isArray(type) && !isOptional(type) && (() => [`${list()}[${dice.below(2)}] = ${name};`]),
    inField: field && object && (() => [`${object()}.${field.name} = ${name};`]),
  })
}
