// Prints something that depends on a variable. Mostly that is one number from deep inside it, since
// printing a whole object stops the optimiser from touching it.
import { someClass } from "./classes"
import { argumentsFor } from "./routines"
import { innerOf, isArray, isObject, isOptional, optional } from "./types"
import { member, value } from "./values"

const MAX_STEPS = 3

const log = (text) => [`console.log(${text});`]

export function observation(scope, { name, type }, steps = 0) {
  const { dice, types } = scope
  if (type === "number" || type === "text") return log(name)
  if (steps >= MAX_STEPS) return log(`typeof ${name}`)
  const into = (text, inner) => {
    if (inner === "number" || inner === "text") return log(text)
    const part = { name: scope.newName("v"), type: inner }
    return [`const ${part.name} = ${text};`, ...observation(scope, part, steps + 1)]
  }
  const inside = (heading, part) => [`${heading} {`, ...observation(scope, part, steps + 1), "}"]
  const operand = scope.safely.with({ depth: 0 })
  const calling = (callee, signature, returns = signature.returns) =>
    scope.canCall(signature) &&
    (() => into(`${callee}(${argumentsFor(operand, signature)})`, returns))
  if (isOptional(type)) {
    const tested = name.startsWith("g") && dice.oneIn(2) ? scope.newName("v") : name
    const lines = inside(`if (${tested})`, { name: tested, type: innerOf(type) })
    if (dice.oneIn(3)) lines.splice(-1, 0, "} else {", ...log('"none"'))
    return tested === name ? lines : ["{", `const ${tested} = ${name};`, ...lines, "}"]
  }

  const isReflective = dice.has("reflection") && (isObject(type) || isArray(type))
  const field = dice.pickRecent(types.fields)
  const method = type === "instance" && dice.pick(types.methods)
  const methodCall = method && calling(`${name}.${method.name}`, method.signature)
  const item = {
    name: scope.newName("v"),
    type: dice.oneIn(2) ? innerOf(type) : optional(innerOf(type)),
  }
  const staples = {
    showField: isObject(type) && (() => into(name + member(scope, field.name), field.type)),
    showMethod:
      methodCall &&
      (() =>
        method.isOptional ? [`if (${name}.${method.name}) {`, ...methodCall(), "}"] : methodCall()),
    showItems: isArray(type) && (() => inside(`for (const ${item.name} of ${name})`, item)),
    showResult: type === "function" && calling(name, types.callback),
    showMade: type === "class" && calling(`new ${name}`, types.construction, "instance"),
    showBytes: type === "buffer" && (() => log(dice.pick([name, `${name}[0]`]))),
  }
  const identity = () => {
    if (dice.oneIn(2)) return roundTrip(scope, name)
    const other = scope.with({
      depth: 2,
      locals: scope.locals.filter((each) => each.name !== name),
    })
    return log(`${name} === ${value(other, type)}`)
  }
  if (!Object.values(staples).some(Boolean) || (type === "function" && dice.oneIn(2)))
    return identity()
  return dice.choose(staples, {
    identity,
    showFirst: isArray(type) && (() => into(`${name}[0]`, optional(innerOf(type)))),
    showLength: isArray(type) && (() => log(`${name}.length`)),
    showClass: type === "instance" && (() => log(`${name} instanceof ${someClass(scope).name}`)),
    showWhole:
      isReflective &&
      !types.all.includes("function") &&
      !types.all.includes("class") &&
      (() => log(name)),
    showJson: isReflective && (() => log(`JSON.stringify(${name})`)),
    showKeys: isReflective && (() => log(`Object.keys(${name}).join()`)),
  })
}

/** Puts a value into something, and prints whether the same one comes out. */
function roundTrip(scope, name) {
  const box = scope.newName("v")
  const [wrapped, unwrapped] = scope.dice.pick([
    [`{ held: ${name} }`, `${box}.held`],
    [`[${name}]`, `${box}[0]`],
    [`(item) => item`, `${box}(${name})`],
  ])
  return [`const ${box} = ${wrapped};`, ...log(`${unwrapped} === ${name}`)]
}
