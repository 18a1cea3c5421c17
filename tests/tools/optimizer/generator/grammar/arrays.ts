// Every way to make an array, and to change one.
import { condition } from "./primitives"
import { closureScope } from "./routines"
import { innerOf } from "./types"
import { holder, index, receiver, value } from "./values"

/** An array grows only below this length, so that a loop which adds to it still ends. */
const MAX_LENGTH = 4

export function newArray(scope, type) {
  const { dice, types } = scope
  const items = () =>
    scope
      .operands(1 + dice.below(3))
      .map((each) => value(each, type))
      .join(", ")
  if (scope.depth < -1) return "[]"
  const literal = () => `[${items()}]`
  if (!scope.mayFail || scope.depth < 0) return literal()
  const other = () => receiver(scope, `${type}[]`)
  const object = holder(scope)
  const isUniform = types.fields.every((field) => field.type === type)
  const json = { number: "4", text: '"a"', record: '{"p0":1,"p1":2}' }[type]
  return dice.choose(
    { items: literal },
    {
      empty: () => "[]",
      constructed:
        type !== "number" && (() => `new Array(${items()}, ${value(scope.safely, type)})`),
      filled: () => `new Array(2).fill(${value(scope, type)})`,
      sliced: () => `${other()}.slice(${dice.pick(["", "0, 2"])})`,
      spread: () => `[...${other()}, ${value(scope.safely, type)}].slice(-${MAX_LENGTH})`,
      copy: () => `[...${other()}]`,
      reversed: () => `${other()}.reverse()`,
      filtered: () => `${other()}.filter(${callback(scope, [type], condition)})`,
      mapped: () => {
        const from = dice.pick([...types.all.map(innerOf), "number"])
        const change = callback(scope, [from], (body) => value(body, type))
        return `${receiver(scope, `${from}[]`)}.map(${change})`
      },
      valuesOfLiteral: () => `Object.values({ p0: ${value(scope, type)} })`,
      values: object && isUniform && (() => `Object.values(${object()})`),
      keys: object && type === "text" && (() => `Object.keys(${object()})`),
      split: type === "text" && (() => `${receiver(scope, "text")}.split(",")`),
      parsedArray: json && (() => `JSON.parse('[${json},${json}]')`),
    },
  )
}

/** An array with nothing in it yet, and for each of its slots a statement that fills it. */
export function unfilledArray(scope, type) {
  const { dice } = scope
  const store = (at) => (name) => [`${name}[${at}] = ${value(scope.safely, type)};`]
  const start = dice.choose(
    { bare: () => "[]" },
    { sized: () => "new Array(2)", called: () => "Array(2)", parsedBare: () => `JSON.parse("[]")` },
  )
  return { start, steps: [0, 1].map(store) }
}

export function arrayChange(scope, arrayType, name) {
  const { dice } = scope
  const type = innerOf(arrayType)
  const item = () => value(scope.safely, type)
  const grow = (text) =>
    scope.isTop
      ? [`${name}.${text};`]
      : [`if (${name}.length < ${MAX_LENGTH}) {`, `${name}.${text};`, "}"]
  const order = () => callback(scope, [type, type], (body) => value(body, "number"))
  return dice.choose(
    {
      push: () => grow(`push(${item()})`),
      store: () => [`${name}[${dice.below(2)}] = ${item()};`],
    },
    {
      storeAnywhere: () => [`${name}[${index(scope)}] = ${item()};`],
      unshift: () => grow(`unshift(${item()})`),
      pushRange: () => grow(`pushRange([${item()}])`),
      fill: () => [`${name}.fill(${item()});`],
      sort: () => [`${name}.sort(${order()});`],
    },
  )
}

/** A one-line arrow function, for the array methods. */
export function callback(scope, parameterTypes, write) {
  const body = closureScope(scope)
  const names = parameterTypes.map((type) => body.declare(type).name)
  return `((${names.join(", ")}) => (${write(body)}))`
}
