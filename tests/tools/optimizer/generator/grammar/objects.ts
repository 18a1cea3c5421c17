// Object literals, whole or filled in later, and changes to any object's fields.
import { isOptional } from "./types"
import { holder, member, value } from "./values"

export function newRecord(scope) {
  const { dice, types } = scope
  const literal = () => {
    const isLeftOut = ({ type }) =>
      (isOptional(type) || type === "number") && dice.below(4) < dice.taste("gaps", [0, 0, 1, 2, 4])
    const fields = types.fields.filter((field) => !isLeftOut(field))
    const parts = scope
      .operands(fields.length)
      .map((each, at) => `${fields[at].name}: ${value(each, fields[at].type)}`)
    return parts.length ? `{ ${parts.join(", ")} }` : "{}"
  }
  if (scope.depth < 0 || !scope.mayFail) return literal()
  const object = holder(scope)
  return dice.choose(
    { record: literal },
    {
      spreadRecord: object && (() => `{ ...${object()}, p0: ${value(scope.safely, "number")} }`),
      assignedRecord: object && (() => `Object.assign({}, ${object()})`),
      parsedRecord: () => `JSON.parse('{"p0":3}')`,
    },
  )
}

/** For each field, a statement that sets it on an object which is surely there. */
export function fieldSteps(scope, fields) {
  return fields.map(({ name, type }) => (object) => [`${object}.${name} = ${value(scope, type)};`])
}

export function fieldChange(scope, object) {
  const { dice, types } = scope
  const { name, type } = dice.pickRecent(types.fields)
  const isSure = scope.locals.some((each) => each.isSure && each.name === object)
  const stored = () => value(isSure ? scope : scope.safely, type)
  const field = object + member(scope, name)
  return dice.choose(
    { set: () => [`${field} = ${stored()};`] },
    {
      add: type === "number" && (() => [`${field} ${dice.pick(["+=", "^="])} ${stored()};`]),
      increment: type === "number" && (() => [`${field}++;`]),
      delete: dice.has("reflection") && (() => [`delete ${field};`]),
      assign:
        dice.has("reflection") && (() => [`Object.assign(${object}, { ${name}: ${stored()} });`]),
    },
  )
}
