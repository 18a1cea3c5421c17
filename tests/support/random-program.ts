// Writes a small random program in DeviceScript's subset, which prints as it goes. Code of one
// rank calls only code of lower ranks, so it ends. Types are `any`, to let the mistakes through.
import { Dice } from "../../src/engine/dice"

const RANKS = 4
const CONSTRUCTOR_RANK = 2
const FIELDS = ["a", "b", "c"]

export function randomProgram(seed) {
  const dice = new Dice(seed)
  const below = (count) => dice.below(count)
  const pick = (...choices) => choices[below(choices.length)]
  const run = (...choices) => pick(...choices.filter(Boolean))()
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
  // Any of these turns some pass off, so each program has only some of them.
  const [catches, computes, slips, waits, prints] = times(5, () => below(3) === 0)
  const classCount = 2 + below(3)
  let names = 0

  const created = (scope) => `new C${below(classCount)}(${number(scope, 0)})`
  const object = (scope) =>
    run(
      scope.objects.length && (() => pick(...scope.objects)),
      scope.objects.length && (() => scope.objects[0]),
      scope.rank > CONSTRUCTOR_RANK && (() => `(${created(scope)} as any)`),
      scope.rank > CONSTRUCTOR_RANK && (() => pick("first", "second", "pair.left", "list[1]")),
      slips && !below(6) && (() => pick("held", "list[2]", "first")),
      !scope.objects.length && (() => "plain"),
    )
  const field = (scope) =>
    run(
      () => `${object(scope)}.${pick(...FIELDS)}`,
      () => `only.${pick(...FIELDS)}`,
      computes && !below(3) && (() => `${object(scope)}[KEYS[${number(scope, 0)} & 3]]`),
    )
  const call = (scope, depth) => {
    const rank = below(scope.rank)
    const given = times(below(3), () => number(scope, depth)).join(", ")
    return run(
      () => `f${rank}(${object(scope)}, ${given})`,
      () => `${object(scope)}.m${rank}(${given})`,
      () => `only.m${rank}(${given})`,
      () => `Only.s${rank}(${given})`,
      () => `apply(${pick("only", object(scope))}.m${rank}, ${number(scope, 0)})`,
      () => `held?.m${rank}(${pick(...scope.numbers)})`,
      () => `f${rank}(...([${object(scope)}, ${given}] as any as [any]))`,
      computes && (() => `${object(scope)}["m" + ZERO](${given})`),
    )
  }
  const number = (scope, depth) => {
    const part = () => number(scope, depth - 1)
    const operator = () => pick(..."+ - * & | ^ << >> >>> % < <= === !== && || ??".split(" "))
    return run(
      () => `id(${pick(0, 1, 2, -3, 111, 112, 300, 70000, 0.5)})`.replace(below(2) ? "id" : "", ""),
      () => pick(...scope.numbers),
      () => pick("g0", "g1", "FIXED", "late", ...scope.numbers),
      () => field(scope),
      ...(depth <= 0
        ? []
        : [
            () => `((${part()} as any) ${operator()} (${part()} as any))`,
            () => `((${part()} as any) ${pick("&&", "||")} ${part()})`,
            () => `(${part()} ? ${part()} : ${part()})`,
            () => `(${pick("!", "-", "~", "!!")}${part().replace(/^(?!\()(.*)/s, "($1)")})`,
            () => `(${pick(field(scope), ...scope.numbers)}${pick("++", ` = ${part()}`)})`,
            !below(4) && (() => `(${object(scope)} instanceof C${below(classCount)})`),
            scope.rank && (() => call(scope, depth - 1)),
            scope.rank && (() => call(scope, depth - 1)),
          ]),
    ).replace(/^[^]*$/, "($& as any)")
  }
  const block = (scope, depth, count = 1 + below(3)) => {
    const inner = { ...scope, numbers: [...scope.numbers], objects: [...scope.objects] }
    return times(count, () => statement(inner, depth)).join("\n")
  }
  const statement = (scope, depth) => {
    const value = () => number(scope, 2)
    const body = (more) => `{\n${block({ ...scope, ...more }, depth - 1)}\n}`
    const name = `v${names++}`
    const declare = (list, text) => list.push(name) && `let ${name}: any = ${text};`
    return run(
      () => `log(${value()});`,
      () => declare(scope.numbers, value()),
      !below(2) && (() => declare(scope.objects, object(scope))),
      () => `${pick("g0", "g1", ...scope.numbers)} ${pick("=", "+=", "^=")} ${value()};`,
      () => `${field(scope)} ${pick("=", "+=")} ${value()};`,
      scope.rank && (() => `log(${call(scope, 1)});`),
      !below(3) && (() => `held = ${pick("undefined", object(scope))};`),
      !scope.isTop && (() => `if (${value()}) return ${value()};`),
      scope.inLoop && (() => `if (${value()}) ${pick("break", "continue")};`),
      scope.isAsync && waits && (() => `await ds.sleep(${pick(1, 5, 20)});`),
      scope.mayThrow && (() => `if (${value()}) throw new ${pick("Error", "Oops")}("${name}");`),
      prints && !below(3) && (() => `console.log(${pick("Object.keys", "")}(${object(scope)}));`),
      computes && !below(4) && (() => `delete ${field(scope)};`),
      ...(depth <= 0
        ? []
        : [
            () => `if (${value()}) ${body()}${below(2) ? ` else ${body()}` : ""}`,
            () => `for (let ${name} = 0; ${name} < 2; ${name}++) ${body({ inLoop: true })}`,
            () => `switch (${value()} & 3) { case 0: ${body()} break; case 1: default: ${body()} }`,
            catches && (() => `try ${body({ mayThrow: true })} catch (e: any) { caught(e) }`),
            catches && (() => `try ${body()} finally ${body({ isTop: true, inLoop: false })}`),
            scope.mayClose && !scope.inLoop && (() => closure(scope, name, depth)),
          ]),
    )
  }
  const closure = (scope, name, depth) => {
    const objects = scope.objects.filter((each) => !each.includes("this"))
    const inner = {
      ...scope,
      objects,
      numbers: [...scope.numbers, "z"],
      isAsync: false,
      isTop: false,
    }
    return `const ${name} = (z: any): any => {\n${block(inner, depth - 1)}\nreturn z }
      log(${name}(1)); ${pick(...scope.numbers)}++; log(apply(${name}, 2));`
  }
  const routine = (head, rank, objects) => {
    const scope = { rank, objects, numbers: ["x", "y"], mayClose: !below(3) }
    const statements = block({ ...scope, mayThrow: catches && !below(4) }, 1, below(4))
    const fallback = pick("?: any", ": any = 5")
    return `${head}x?: any, y${fallback}): any {\n${statements}\nreturn ${number(scope, 1)}\n}`
  }
  const SELF = ["(this as any)"]
  const classText = (index) => {
    const base = index > 0 && below(3) > 0 ? `C${below(index)}` : undefined
    const ranks = times(RANKS, (rank) => rank).filter(() => !base || !below(3))
    const own = base ? "override " : ""
    const scope = { rank: CONSTRUCTOR_RANK, objects: SELF, numbers: ["x"], isTop: true }
    return `class C${index} ${base ? `extends ${base}` : ""} {
      ${FIELDS.map((name) => `${own}${name}: any ${base || below(4) ? `= ${below(3)}` : ""}`).join("\n")}
      constructor(x: any) { ${base ? "super(x + 1);" : ""} ${block(scope, 0, below(3))} }
      ${ranks.map((rank) => routine(`${own}m${rank}(`, rank, SELF)).join("\n")}
    }`
  }
  const top = { rank: RANKS, objects: [], numbers: ["n"], isTop: true, isAsync: true }
  const step = () => {
    const text = block({ ...top, mayClose: true }, 2, 2)
    return catches ? `try { ${text} } catch (e: any) { caught(e) }` : text
  }

  return `import * as ds from "@devicescript/core"
    let g0: any = 1, g1: any, held: any
    const FIXED = 512 / 8, KEYS = ["a", "b", "c", "d"]
    let ZERO = 0
    function id(x: any): any { return x }
    function log(x: any) { console.log(x) }
    function caught(e: any) { console.log(e.name, e.message, e instanceof Oops) }
    function apply(f: any, x: any): any { return f(x) }
    class Oops extends Error {}
    ${times(RANKS, (rank) => routine(`function f${rank}(o: any, `, rank, ["o"])).join("\n")}
    ${times(classCount, classText).join("\n")}
    class Only {
      a: any = 3; b: any; c: any
      constructor() { this.c = ${pick("this.b", "this.a", "7", "g0")}; ${pick("", "this.b = 2")} }
      ${times(RANKS, (rank) => routine(`m${rank}(`, rank, [])).join("\n")}
      ${times(RANKS, (rank) => routine(`static s${rank}(`, rank, [])).join("\n")}
    }
    const plain: any = { a: 1, b: 2, ${times(RANKS, (rank) => `m${rank}: id`)} }
    const only = new Only()
    const list: any[] = []
    const first: any = new C0(1), second: any = new C${classCount - 1}(2)
    const pair: any = { left: ${pick("first", "second", "new C1(0)")}, unread: log(9) }
    list.push(second, ${pick("first", "new C1(3)")})
    let late: any = 4
    async function background(n: any) {\n${waits ? step() : ""}\n}
    async function play(n: any) {\n${times(4, step).join("\n")}\n}
    ${waits ? "background.start(1)" : ""}
    await play(2)
    ${pick("", "list.forEach((each) => log(each.m1(1)))", "await play(0)")}
    await ds.sleep(200)
    console.log(g0, g1, only.a, first.b)
    console.log("done")`
}
