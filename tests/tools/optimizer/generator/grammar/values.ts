// The ways to come by a value of any type: from a variable, a member, a call or a choice.
import { newArray } from "./arrays"
import { newInstance, someClass } from "./classes"
import { newRecord } from "./objects"
import { condition, newBuffer, newNumber, newText } from "./primitives"
import { call, methodCall, newFunction, valueCall } from "./routines"
import { innerOf, isArray, isOptional, optional } from "./types"

const MAX_GLOBALS = 6
const MIN_DEPTH = -3

const MAKERS = {
  number: newNumber,
  text: newText,
  buffer: newBuffer,
  record: newRecord,
  instance: newInstance,
  function: newFunction,
  class: (scope) => someClass(scope).name,
}

export function value(scope, type) {
  const { dice, types } = scope
  const known = scope.variables(type)
  if (isOptional(type) && (!known.length || dice.oneIn(3)))
    known.push(...scope.variables(innerOf(type)))
  const reuse = dice.taste(`reuse of ${type}`, type === "number" ? [2, 4] : [4, 6, 7])
  if (known.length && dice.below(9) < reuse - scope.depth + 1) return dice.pickRecent(known).name
  if (scope.depth < MIN_DEPTH) return "undefined"
  const inner = scope.deeper
  if (scope.depth <= 0) return fresh(inner, type)
  const { mayFail } = scope
  const mayBeAbsent = types.all.includes(optional(type))
  const either = (join) => () => join(...inner.operands(2))
  return dice.choose(
    {
      fresh: () => fresh(inner, type),
      call: mayFail && (() => call(inner, type)),
      field: fieldReader(inner, type),
      element: elementReader(inner, type),
      methodCall: methodCall(inner, type),
      valueCall: valueCall(inner, type),
      unchecked: mayBeAbsent && dice.has("crashes") && (() => value(scope, optional(type))),
    },
    {
      global: () => global(scope, type).name,
      choice: either((a, b) => `(${condition(a)} ? ${value(b, type)} : ${value(b, type)})`),
      fallback: either(
        (a, b) => `(${value(a, optional(type))} ${dice.pick(["??", "||"])} ${value(b, type)})`,
      ),
      standIn:
        type === "record" && types.objects.includes("instance") && (() => value(scope, "instance")),
      slip: dice.has("crashes") && dice.oneIn(2) && (() => dice.pick(["undefined", "null"])),
    },
  )
}

export function fresh(scope, type) {
  const { dice } = scope
  if (isArray(type)) return newArray(scope, innerOf(type))
  if (!isOptional(type)) return MAKERS[type](scope)
  const absent = dice.taste("absence", ["undefined", "undefined", "null"])
  if (scope.depth < -1) return absent
  const [test, present] = scope.operands(2)
  return dice.choose({
    absent: () => absent,
    present: () => value(scope, innerOf(type)),
    perhaps: () => `(${condition(test)} ? ${value(present, innerOf(type))} : ${absent})`,
  })
}

/** A value that a dot or a bracket can follow. */
export function receiver(scope, type) {
  return bracketed(value(scope, type))
}

export function bracketed(text) {
  return /^([{\d-]|function|new )/.test(text) ? `(${text})` : text
}

/** An object whose member may be used here, or false. */
export function holder(scope) {
  const { dice, types } = scope
  if (scope.mayFail)
    return types.objects.length > 0 && (() => receiver(scope, dice.pick(types.objects)))
  const sure = scope.locals.filter(({ isSure }) => isSure)
  return sure.length > 0 && (() => dice.pick(sure).name)
}

export function member(scope, name) {
  const { dice } = scope
  if (!dice.has("computed keys") || !dice.oneIn(3)) return `.${name}`
  return `["${name[0]}" + Math.abs(${name.slice(1)})]`
}

/** Declared just before the main statement in hand, or after it, so that it is read too early. */
export function global(scope, type, isChanged = false) {
  const { dice, program } = scope
  const known = program.globals.filter((each) => each.type === type && (each.isLet || !isChanged))
  if (known.length && (program.globals.length >= MAX_GLOBALS || !dice.oneIn(4)))
    return dice.pick(known)
  const name = scope.newName("g")
  const mayBeUnset = isOptional(type) || type === "number" || type === "text"
  const isLate = dice.has("early reads") && dice.oneIn(mayBeUnset ? 2 : 12)
  // The compiler folds a constant away, and cannot then name it early.
  const isLet = isChanged || isLate || dice.oneIn(4)
  const isEmpty = isLet && isOptional(type) && dice.oneIn(2)
  const top = scope.top.with({ depth: program.names > 40 ? -1 : 0 })
  // Filling it could run the very constructor that needs it.
  const start = () => (scope.inConstructor && isArray(type) ? "[]" : fresh(top, type))
  const line = `${isLet ? "let" : "const"} ${name}${isEmpty ? "" : ` = ${start()}`};`
  program[isLate ? "late" : "main"].push(line)
  program.globals.push({ name, type, isLet })
  return program.globals.at(-1)
}

function fieldReader(scope, type) {
  const { dice, types } = scope
  const fields = types.fields.filter(
    (field) => field.type === type || optional(field.type) === type,
  )
  if (!fields.length) return false
  const name = () => dice.pick(fields).name
  const object = holder(scope)
  if (
    types.objects.length &&
    (isOptional(type) || type === "number") &&
    dice.has("?.") &&
    dice.oneIn(2)
  )
    return () => `(${receiver(scope, optional(dice.pick(types.objects)))}?.${name()})`
  return object && (() => object() + member(scope, name()))
}

function elementReader(scope, type) {
  const { dice, types } = scope
  const arrayType = `${innerOf(type)}[]`
  if (!scope.mayFail || isArray(type) || !types.arrays.includes(arrayType)) return false
  const array = () => receiver(scope, arrayType)
  const mayMiss = isOptional(type) || dice.has("crashes")
  return () =>
    dice.choose(
      { indexed: () => `${array()}[${mayMiss ? index(scope) : 0}]` },
      {
        at: () => `${array()}.at(${dice.pick([0, -1])})`,
        taken: mayMiss && (() => `${array()}.${dice.pick(["pop", "shift"])}()`),
      },
    )
}

export function index(scope) {
  return scope.dice.oneIn(3) ? `${value(scope.safely.deeper, "number")} & 1` : scope.dice.below(3)
}
