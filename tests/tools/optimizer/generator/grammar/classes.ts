// Classes, which are declared when something first needs one.
import { fieldSteps } from "./objects"
import { argumentsFor, functionText, parametersFor } from "./routines"
import { interleaved } from "./statements"
import { global, receiver, value } from "./values"

export function someClass(scope) {
  const { dice, program } = scope
  const limit = dice.taste("classes", [1, 2, 2, 3, 4])
  const isNew = !program.classes.length || (program.classes.length < limit && dice.oneIn(2))
  return isNew ? declareClass(scope) : dice.pick(program.classes)
}

export function newInstance(scope) {
  const { dice, types } = scope
  if (!scope.canCall(types.construction))
    return (scope.variables("instance").at(-1) ?? global(scope, "instance")).name
  const isByValue = types.all.includes("class") && !dice.oneIn(3)
  const maker = isByValue ? `(${receiver(scope, "class")})` : someClass(scope).name
  return `new ${maker}(${argumentsFor(isByValue ? scope.safely : scope, types.construction)})`
}

export function classText({ name, base, members }) {
  return [`class ${name}${base ? ` extends ${base.name}` : ""} {`, ...members, "}"]
}

function declareClass(scope) {
  const { dice, program, types } = scope
  const inherits =
    program.classes.length > 0 && dice.below(3) < dice.taste("inheritance", [0, 2, 3])
  const base = inherits ? dice.pick(program.classes) : undefined
  const declared = { name: scope.newName("C"), base, members: [] }
  program.classes.push(declared)
  const fields = types.fields.filter(() => !base || dice.oneIn(3))
  const setLater = fields.filter(() => dice.below(2) < dice.taste("constructors", [0, 1, 2]))
  const initial = scope.routine({ level: types.construction.level, depth: 0, nesting: 0 })
  for (const { name, type } of fields.filter((field) => !setLater.includes(field))) {
    const isUnset = type === "number" && dice.has("unset fields") && dice.oneIn(2)
    declared.members.push(isUnset ? `${name};` : `${name} = ${value(initial, type)};`)
  }
  if (setLater.length || dice.oneIn(4))
    declared.members.push(constructorText(scope, base, setLater))
  for (const { name, signature, isOptional } of types.methods) {
    if ((base || isOptional) && dice.oneIn(2)) continue
    declared.members.push(functionText(withThis(scope), signature, (list) => `${name}(${list})`))
  }
  return declared
}

function withThis(scope, changes) {
  const self = { name: "this", type: "instance", isSure: true }
  return scope.routine({ locals: [self], ...changes })
}

function constructorText(scope, base, fields) {
  const { construction } = scope.types
  const body = withThis(scope, {
    level: construction.level,
    returns: undefined,
    inConstructor: true,
  })
  const parameters = parametersFor(body, construction)
  const early = body.with({ locals: body.locals.slice(1), depth: 0 })
  return [
    `constructor(${parameters}) {`,
    ...(base ? [`super(${argumentsFor(early, construction)});`] : []),
    ...interleaved(body, fieldSteps(body, fields), "this"),
    "}",
  ].join("\n")
}
