// Statements that hold blocks, or leave them.
import { condition } from "./primitives"
import { closureScope } from "./routines"
import { declaration, statements } from "./statements"
import { innerOf } from "./types"
import { receiver, value } from "./values"

const THROWN = ['new Error("e")', 'new RangeError("r")', 'new Oops("o")']

/** The productions that may be used here, by name. */
export function controlFlow(scope) {
  const { dice, types } = scope
  const nests = scope.nesting > 0 && scope.hasRoom
  const leave = (write) => () => [`if (${condition(scope)}) {`, write(), "}"]
  const mayThrow =
    scope.isCaught || (scope.mayReturn && (dice.has("crashes") || dice.has("handlers")))
  const handles = nests && dice.has("handlers")
  return {
    if: nests && (() => [`if (${condition(scope)}) {`, ...block(scope), ...otherwise(scope)]),
    loop: nests && (() => countedLoop(scope)),
    eachItem: nests && types.arrays.length > 0 && (() => itemLoop(scope)),
    switch: nests && dice.oneIn(2) && (() => switchOn(scope)),
    try: handles && (() => attempt(scope)),
    tryAgain: handles && (() => attempt(scope)),
    throw: mayThrow && leave(() => `throw ${dice.pick(THROWN)};`),
    return: scope.mayReturn && leave(() => returning(scope)),
    break: scope.mayBreak && leave(() => dice.pick(["break;", "continue;"])),
  }
}

/** Tests whether a value is there, and uses it as one that is. */
export function guarded(scope) {
  const { dice, types } = scope
  const type = dice.pick(types.optionals)
  const known = scope.locals.filter((each) => each.type === type)
  const lines = known.length && !dice.oneIn(4) ? [] : declaration(scope, type)
  const tested = lines.length ? scope.variables(type).at(-1) : dice.pick(known)
  const present = { ...tested, type: innerOf(type), isLet: false }
  if (scope.mayReturn && dice.oneIn(4)) {
    lines.push(`if (!${tested.name}) {`, returning(scope), "}")
    scope.locals.push(present)
    return lines
  }
  const test = dice.pick([tested.name, tested.name, `${tested.name} != null`])
  const inner = block(scope, { locals: [...scope.locals, tested, present] })
  return [...lines, `if (${test}) {`, ...inner, ...otherwise(scope)]
}

function block(scope, changes) {
  return statements(scope.block(changes), 1, 2)
}

function otherwise(scope) {
  return scope.dice.oneIn(3) ? ["} else {", ...block(scope), "}"] : ["}"]
}

function returning(scope) {
  return scope.returns ? `return ${value(scope, scope.returns)};` : "return;"
}

function countedLoop(scope) {
  const body = scope.block({ inLoop: true, mayBreak: true })
  const { name } = body.declare("number")
  const lines = statements(body, 1, 3)
  if (scope.dice.oneIn(3)) return [`let ${name} = 2;`, `while (${name}-- > 0) {`, ...lines, "}"]
  return [`for (let ${name} = 0; ${name} < 2; ${name}++) {`, ...lines, "}"]
}

function itemLoop(scope) {
  const type = scope.dice.pick(scope.types.arrays)
  const array = receiver(scope, type)
  const isCallback = scope.dice.oneIn(3)
  const body = isCallback
    ? closureScope(scope, { returns: undefined, nesting: scope.nesting - 1 })
    : scope.block({ inLoop: true, mayBreak: true })
  const { name } = body.declare(innerOf(type))
  const lines = statements(body, 1, 2)
  if (isCallback) return [`${array}.forEach((${name}) => {`, ...lines, "});"]
  return [`for (const ${name} of ${array}) {`, ...lines, "}"]
}

function switchOn(scope) {
  const clause = (label) => [
    `${label}: {`,
    ...block(scope),
    ...(scope.dice.oneIn(4) ? [] : ["break;"]),
    "}",
  ]
  return [
    `switch (${value(scope, "number")} & 3) {`,
    ...["case 0", "case 1", "default"].flatMap(clause),
    "}",
  ]
}

function attempt(scope) {
  const { dice } = scope
  const catches = !dice.oneIn(4)
  const lines = ["try {", ...block(scope, { isCaught: catches || scope.isCaught })]
  if (catches) {
    const name = scope.newName("e")
    const shown = dice.pick([`${name}.message`, `${name} instanceof Oops`, '"caught"'])
    lines.push(`} catch (${name}) {`, `console.log(${shown});`, ...statements(scope.block(), 0, 1))
  }
  if (!catches || dice.oneIn(4)) lines.push("} finally {", ...block(scope))
  return [...lines, "}"]
}
