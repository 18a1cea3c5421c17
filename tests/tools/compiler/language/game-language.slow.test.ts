// What the build corrects in a user's game, and what that costs.
import { describe, expect, it } from "vitest"
import { compile } from "../../../../tools/compiler/compile"
import { outputOf } from "../../../support/bare-vm"
import { compileGame, errorsOf } from "./compile-game"
import { GAME_FILE } from "./run-table"

describe("what the compiler lacks", () => {
  it("is named when it is room", () => {
    const [[line, cause]] = errorsOf(["const a = [1]", `console.log(${"a, ".repeat(9)})`])
    expect([line, cause]).toEqual(["2", expect.stringContaining("a log line up to 7 values")])
  })

  it("is still let through in a function that nothing calls", () => {
    expect(errorsOf(["function unused() { var a = /a/ }"])).toEqual([])
  })
})

describe("the corrections", () => {
  it("cost nothing where the types or the syntax rule a difference out", () => {
    const source = `const list = [3], flags = { isOn: true, name: "a", bits: 6 }
      for (let i = 0; i < 9; i++)
        if (i % 2 && flags.isOn && flags.name && flags.bits & 2 && list.length && flags.bits < i)
          list.push(Math.floor(i / 3), Math.max(i, 4))
      console.log(\`\${flags.name} \${list[1]}\`)`
    const ours = compile("src/main.ts", { "src/main.ts": `${source}\nexport {}` })
    expect(compileGame([source]).bytecode).toEqual(ours.bytecode)
  })

  it("bring in only the members that are used", () => {
    const { functions } = compileGame(["console.log([2, 1].reverse(), Math.sign(-2))"])
    expect(functions.slice(2).map(({ name }) => name)).toEqual(["Array_reverse", "Math_sign"])
  })

  it("are not there for our own source, which must suit a bare `devs build`", () => {
    const ours = { "src/main.ts": "console.log(Math.sin(1))" }
    expect(() => compile("src/main.ts", ours)).toThrow("has no sin on Math")
    expect(() =>
      compileGame(['import "../../../ours"'], { "ours.ts": "let a = 0.5; a ||= 2; export {}" }),
    ).toThrow("ours.ts:1")
  })

  it("keep the user's lines in a crash", async () => {
    const program = compileGame([
      "function total(list: number[]): number {",
      "  do {",
      "    list.length = list.length % 1.5",
      "    return list.reduce((a, b) => a + b)",
      "  } while (0.5)",
      "}",
      "total([1, 2, 3])",
    ])
    const frames = (await outputOf(program)).filter((line) => line.includes(GAME_FILE))
    expect(frames).toEqual([` at total (${GAME_FILE}:4)`, ` at main (${GAME_FILE}:7)`])
  })

  it("leave a member to a game that supplies it", async () => {
    const program = compileGame([
      "declare global { interface Math { sin(x: number): number } }",
      "Math.sin = function (x) { return x + 1 }",
      "console.log(Math.sin(1), Math.cos(0))",
    ])
    expect(await outputOf(program)).toEqual(["2 1"])
  })

  it("replace the constants for which the VM would refuse the program", async () => {
    const program = compileGame([
      'const all = [5e-324, "a\\ud800".charCodeAt(1), "\\uffff".charCodeAt(0)]',
      "console.log(all.join())",
    ])
    expect(await outputOf(program)).toEqual(["0,65533,65533"])
  })

  it("run a game's files in Node's order, where an import of types counts for nothing", async () => {
    const program = compileGame(
      [
        'import { SIZES } from "./world"',
        'import { Boss, FIRST, WIDER } from "./boss"',
        'import type { Id } from "./types"',
        "console.log(SIZES[0] as Id, FIRST, WIDER, new Boss().lives)",
      ],
      {
        "own/game/src/world.ts": `import { Boss } from "./boss"
          import "./setup"
          export const SIZES = [3], WIDTH = 4
          export class Actor { lives = 2; target?: Boss }
          console.log("world")`,
        "own/game/src/boss.ts": `import { Actor, SIZES, WIDTH } from "./world"
          export const FIRST = SIZES[0], WIDER = WIDTH + 1
          export class Boss extends Actor {}`,
        "own/game/src/setup.ts": 'console.log("setup")',
        "own/game/src/types.ts": 'export type Id = number; console.log("types")',
      },
    )
    expect(await outputOf(program)).toEqual(["setup", "world", "3 3 5 2"])
  })

  it("let a game name its imports in any way", async () => {
    const program = compileGame(
      [
        'import * as rules from "./rules"',
        'import { SIZE, step } from "./rules"',
        "const both = { SIZE, step }",
        "console.log(both.step(both.SIZE), rules.step(rules.SIZE))",
      ],
      {
        "own/game/src/rules.ts":
          "export const SIZE = 4; export function step(x: number) { return x + 1 }",
      },
    )
    expect(await outputOf(program)).toEqual(["5 5"])
  })
})
