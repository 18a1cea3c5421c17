// The grammar's own types, which keep most statements from failing. One is a name, such as "record",
// that may end in "[]" for an array or "?" for a value that may be absent. All the objects of a
// program have the same few members, so that unrelated statements meet on them.

const SUBJECTS = [
  ...["record", "record", "record", "record", "instance", "instance", "instance"],
  ...["function", "function", "class", "text", "buffer", "number"],
]
const LEVELS = [0, 1, 2]

export const isArray = (type) => type.endsWith("[]")
export const isOptional = (type) => type.endsWith("?")
export const isObject = (type) => type === "record" || type === "instance"
export const innerOf = (type) => type.replace(/(\[\]|\?)$/, "")
export const optional = (type) => (isOptional(type) ? type : `${type}?`)

export function chooseTypes(dice) {
  const subjects = dice.times(1, dice.pick([1, 2, 2, 3]), () => dice.pick(SUBJECTS))
  if (subjects.includes("class")) subjects.push("instance")
  if (subjects.includes("function") && dice.oneIn(2)) subjects.push("record")
  const all = subjects.flatMap((name) => [
    name,
    ...(dice.oneIn(3) ? [`${name}[]`] : []),
    ...(dice.oneIn(3) ? [`${name}?`] : []),
  ])
  const pick = (choices = all) => (dice.oneIn(3) ? "number" : dice.pick(choices))
  const signature = (choices) => ({
    parameters: dice.times(0, 2, () => pick(choices)),
    returns: dice.oneIn(2) ? "number" : pick(choices),
    level: dice.pick(LEVELS),
  })
  // Or making one would need another first.
  const unnested = all.map((type) => (isObject(type) ? optional(type) : type))
  const held = [...new Set(unnested)].filter((type) => dice.oneIn(type === "function" ? 1 : 3))
  const callback = signature(all)
  return {
    all,
    pick,
    objects: [...new Set(all.filter(isObject))],
    arrays: [...new Set(all.filter(isArray))],
    optionals: [...new Set(all.filter(isOptional))],
    fields: [...dice.times(1, 2, () => "number"), ...held].map((type, index) => ({
      name: `p${index}`,
      type,
    })),
    methods: dice.times(0, 2, (index) => ({
      name: `m${index}`,
      signature: dice.oneIn(3) ? callback : signature(all),
      isOptional: dice.oneIn(3),
    })),
    callback,
    construction: { ...signature(unnested), returns: undefined },
  }
}
