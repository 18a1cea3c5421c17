// Numbers, text, buffers and conditions, made out of other values.
import { callback } from "./arrays"
import { someClass } from "./classes"
import { innerOf, isOptional } from "./types"
import { bracketed, holder, index, receiver, value } from "./values"

const ODD_NUMBERS = [0, 0, -3, 111, 112, 300, 70000, 0.5, 2147483647]
const OPERATORS = "+ + + - - * & | ^ << >> >>> % / && || ??".split(" ")
const COMPARISONS = ["<", "<=", ">", ">=", "===", "!=="]

function pair(scope, type, join) {
  return join(...scope.operands(2).map((each) => value(each, type)))
}

export function newNumber(scope) {
  const { dice, types, mayFail } = scope
  const literal = () => String(dice.oneIn(6) ? dice.pick(ODD_NUMBERS) : 1 + dice.below(9))
  if (scope.depth < 0) return literal()
  const using = (type, write) =>
    mayFail && types.all.includes(type) && (() => write(receiver(scope, type)))
  const array = types.arrays.length ? dice.pick(types.arrays) : "none"
  const counters = scope.variables("number").filter(({ isLet }) => isLet)
  const math = () => dice.pick(["min", "max", "idiv", "imul"])
  return dice.choose(
    {
      literal,
      arithmetic: () => pair(scope, "number", (a, b) => `(${a} ${dice.pick(OPERATORS)} ${b})`),
      byte: using("buffer", (buffer) => `${buffer}[${index(scope)}]`),
      letters: using("text", (text) => `${text}.${dice.pick(["length", "charCodeAt(0)"])}`),
    },
    {
      unary: () => `(${dice.pick(["-", "~", "+"])}(${value(scope, "number")}))`,
      math: () => pair(scope, "number", (a, b) => `Math.${math()}(${a}, ${b})`),
      truth: () => condition(scope),
      count:
        counters.length > 0 && (() => `(${dice.pick(counters).name}${dice.pick(["++", "--"])})`),
      assigned:
        counters.length > 0 && (() => `(${dice.pick(counters).name} = ${value(scope, "number")})`),
      length: using(array, (list) => `${list}.length`),
      position: using(array, (list) => `${list}.indexOf(${value(scope.safely, innerOf(array))})`),
      total: using(array, (list) => {
        const add = callback(scope, ["number", innerOf(array)], (body) => value(body, "number"))
        return `${list}.reduce(${add}, 0)`
      }),
    },
  )
}

export function newText(scope) {
  const { dice, types, mayFail } = scope
  const literal = () => JSON.stringify(dice.pick(["a", "b,c", "", "p0", "7"]))
  if (scope.depth < 0) return literal()
  const object = mayFail && holder(scope)
  const [left, right] = scope.operands(2)
  const method = () => dice.pick(["slice(1)", "toUpperCase()", "trim()", "charAt(0)"])
  return dice.choose(
    { literal, joined: () => `(${value(left, "text")} + ${value(right, "number")})` },
    {
      template: () => `\`<\${${value(scope, "number")}}>\``,
      textMethod: mayFail && (() => `${receiver(scope, "text")}.${method()}`),
      json: object && (() => `JSON.stringify(${object()})`),
      list: mayFail && (() => `${receiver(scope, "number[]")}.join(",")`),
      typeName: () => `(typeof ${value(scope, types.pick())})`,
      bytesAsText: types.all.includes("buffer") && (() => `("" + ${value(scope, "buffer")})`),
    },
  )
}

export function newBuffer(scope) {
  const { dice } = scope
  const derive = (method) =>
    scope.mayFail && scope.depth >= 0 && (() => receiver(scope, "buffer") + method)
  return dice.choose(
    { allocated: () => `Buffer.alloc(${dice.pick([3, 4, 100])})` },
    {
      inFlash: () => "hex`01 02 03`",
      copied: derive(".slice(0, 3)"),
      from: () => "Buffer.from([4, 5, 6])",
    },
  )
}

export function condition(scope) {
  const { dice, types } = scope
  const type = types.pick()
  const inner = scope.deeper
  const equality = () => dice.pick(["===", "!=="])
  const [left, right] = inner.operands(2)
  const isShallow = scope.depth < 0
  const classOf = () => someClass(scope).name
  return dice.choose(
    {
      compared: () => pair(inner, "number", (a, b) => `(${a} ${dice.pick(COMPARISONS)} ${b})`),
      truthy: isOptional(type) && (() => value(scope, type)),
    },
    {
      nonZero: () => value(scope, "number"),
      same: () => pair(scope, type, (a, b) => `(${a} ${equality()} ${b})`),
      isAbsent: () =>
        `(${value(scope, type)} ${dice.pick(["== null", "!= null", "=== undefined"])})`,
      not: !isShallow && (() => `(!${condition(inner)})`),
      both:
        !isShallow && (() => `(${condition(left)} ${dice.pick(["&&", "||"])} ${condition(right)})`),
      isA:
        types.objects.includes("instance") &&
        (() => `(${bracketed(value(scope, "instance"))} instanceof ${classOf()})`),
    },
  )
}
