import { describe, expect, it } from "vitest"
import { errorsOf } from "./compile-game"

describe("what the compiler lacks", () => {
  const REFUSED = [
    ["class A { get size() { return 1 } }", "no getters or setters; write a method"],
    ["class B { static all = [1] }", "no static initialisers; write a const"],
    ["class C { #secret = 1 }; new C()", "no #private names; write private"],
    [
      "class D { m() {} }; class E extends D { override m() { super.m() } }; new E()",
      "no super.method()",
    ],
    ["const F = class {}", "no classes inside other code"],
    ["const g = { m() {} }", "no methods in an object literal; write name: () =>"],
    ["function* h() {}", "no generators"],
    ["export default 1", "no export default; export it by name"],
    ["var i = 1", "no var; write let or const"],
    ["const j = /a/", "no regular expressions"],
    ["const k = 'a' in {}", "no in operator; write object[key] !== undefined"],
    ["let l = 1; ({ l } = { l: 2 })", "no patterns of this kind"],
    ["enum M { A }; console.log(M[0])", "no enums as objects"],
    ["namespace N { export let a = 1 }; N.a++", "no namespaces"],
    ["const o = [1, , 2]", "no gaps in an array literal"],
    ["block: { console.log(1) }", "no labels, except on a loop"],
    [
      "const p: unknown[] = []; for (const x of [1]) p.push(() => x)",
      "no closures that keep a loop's",
    ],
    ["async function q() {}; q()", "no promises as values; write await"],
    ["let r = 0; for (r of [1]) {}", "write for (const item of list)"],
    ["[1].forEach(async () => {})", "async function"],
    ["function u() { try {} catch ({ message }: any) {} }; u()", "no patterns in a catch"],
    ["switch (r) { case 0: t(); function t() {} }", "declare it before the switch"],
    ["const v = (() => 1).bind(null)", "library has no bind; call the function"],
    ["const w = { a: 1 }.hasOwnProperty('a')", "library has no hasOwnProperty; write object[key]"],
    ["new Map()", "library has no Map; use an object or an array"],
    ["new Uint8Array(1)", "library has no Uint8Array; use a Buffer"],
    ["Date.now()", "library has no Date; use stage.clock.nowMs()"],
    ["Math.sinh(1)", "library has no sinh on Math"],
    ["Math.sine(1)", "library has no sine on Math"],
    ["console.log([1].entries())", "library has no entries on number[]; use a for loop"],
    ["const s: { a: { b: number } } = { a: { b: 'c' } as { b: string } }", "is not assignable"],
  ]

  it("is all named at once, each on its line, with the way round it", () => {
    const errors = errorsOf(REFUSED.map(([line]) => line))
    const saidOf = (at) => errors.filter(([line]) => Number(line) === at + 1).join()
    expect(REFUSED.map((_, at) => saidOf(at))).toEqual(
      REFUSED.map(([, cause]) => expect.stringContaining(cause)),
    )
    expect(errors.join()).not.toMatch(/bailing|unhandled|unsupported|Internal|'lib'|Did you mean/)
  })
})
