import { expect, it } from "vitest"
import { compileGame } from "./compile-game"
import { GAME_FILE } from "./run-table"

it("warns of each difference that shows, and of nothing that is safe", () => {
  const WARNED = [
    ["list[half / 2]", "write Math.floor()"],
    ["list[Math.random() * 3] = 1", "write Math.floor()"],
    ["list[-1] = 2", "negative index"],
    ["delete list[0]", "write splice"],
    ["new Array(3).map(() => 0)", "write Array.from"],
    ["bytes.slice(1)", "write Buffer.from(buffer.slice"],
    ["Math.idiv(7, half)", "write Math.trunc"],
    ["box.act === box.act", "a function read from a field"],
    ["'🐍' + half", "an emoji"],
    ["(undefined as number) + half", "Infinity on a board"],
    ["`${half / 3}`", "write toFixed"],
    ["'hits ' + half / list[0]", "write toFixed"],
    ["box?.size + 1", "write (value ?? 0)"],
    ["Kid.make()", "write Base.make"],
    ["Odd.Late", "write it as a const"],
    ["list.pop?.()", "without ?."],
    ["new SyntaxError('a')", "write Error"],
    ["5e-324", "is 0 on the console"],
    ["'\\ud800'", "no character"],
    ["`${half}\\uffff`", "no character"],
  ]
  const SAFE = [
    "list[Math.floor(half / 2)]",
    "list[half >> 1]",
    "Base.make()",
    "list[-1]",
    "new Array(3).fill(0)",
  ]
    .concat(["Buffer.from(bytes.slice(1))", "bytes.slice(1).toString()", "box.act === undefined"])
    .concat([
      "(box?.size ?? 0) + 1",
      "`${half / 1000}`",
      "'é' + box?.size",
      "({} as Record<number, number>)[0.5]",
    ])
  const { warnings } = compileGame([
    ...[...WARNED.map(([code]) => code), ...SAFE].map(
      (code, at) => `function f${at}() { return ${code} }`,
    ),
    "let half = 1; const list = [1], bytes = Buffer.alloc(2), box = { size: 1, act: () => 1 }",
    "class Base { static make() {} }; class Kid extends Base {}",
    "enum Odd { Late = list.length }",
    ...[...WARNED, ...SAFE].map((_, at) => `f${at}()`),
  ])
  expect(warnings).toEqual(
    WARNED.map(([, advice], at) => [GAME_FILE, at + 1, expect.stringContaining(advice)]),
  )
})

it("warns of declarations that do not work", () => {
  const { warnings } = compileGame([
    "namespace Setup { console.log(1) }",
    "class Path extends Array<number> {}",
    "namespace Types { export type Id = number }",
  ])
  expect(warnings).toEqual([
    [GAME_FILE, 1, expect.stringContaining("runs nothing in a namespace")],
    [GAME_FILE, 2, expect.stringContaining("extends Array")],
  ])
})
