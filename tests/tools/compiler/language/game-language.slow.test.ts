// What the build says of a user's game, and what its corrections cost.
import {
  appendFileSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs"
import { join } from "node:path"
import typescript from "typescript"
import { describe, expect, it } from "vitest"
import { buildProgram } from "../../../../tools/build-program"
import { compile } from "../../../../tools/compiler/compile"
import { PROJECT_ROOT } from "../../../../tools/folders"
import { writeNewGame } from "../../../../tools/games/new-game"
import { readManifest } from "../../../../tools/manifest"
import { GAME_FILE } from "./run-table"
import { outputOf } from "../../../support/bare-vm"
import { ouroboros } from "../../../support/command"
import { scratchFolder } from "../../../support/scratch"

const compileGame = (lines, otherFiles = {}) =>
  compile(GAME_FILE, { ...otherFiles, [GAME_FILE]: [...lines, "export {}"].join("\n") })

function errorsOf(lines) {
  try {
    compileGame(lines)
    return []
  } catch (error) {
    return error.message.split("\n").map((line) => /:(\d+):\d+: (.*)/.exec(line).slice(1))
  }
}

function newGame(name = "mole") {
  const folder = join(scratchFolder(), name)
  writeNewGame(folder)
  return folder
}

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

  it("is named when it is room", () => {
    const [[line, cause]] = errorsOf(["const a = [1]", `console.log(${"a, ".repeat(9)})`])
    expect([line, cause]).toEqual(["2", expect.stringContaining("a log line up to 7 values")])
  })

  it("is still let through in a function that nothing calls", () => {
    expect(errorsOf(["function unused() { var a = /a/ }"])).toEqual([])
  })
})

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

describe("the command", () => {
  const build = (folder) =>
    ouroboros("build", "--game", folder, "--simulator", "--out", join(scratchFolder(), "a.devs"))

  it("prints every error, one a line", async () => {
    const folder = newGame()
    const faults = Array.from({ length: 8 }, (_, at) => `const wrong${at}: number = "a"\n`)
    writeFileSync(join(folder, "src/faults.ts"), `${faults.join("")}export {}`)
    appendFileSync(join(folder, "src/game.ts"), 'import "./faults"\n')
    const { status, stderr } = await build(folder)
    expect([status, stderr.trim().split("\n")]).toEqual([
      2,
      faults.map((_, at) => expect.stringContaining(`src/faults.ts:${at + 1}:7: Type 'string'`)),
    ])
  })

  it("warns with the file and the line, from the cache too, and builds", async () => {
    const folder = newGame()
    writeFileSync(join(folder, "src/odd.ts"), "const list = [1]\nconsole.log(list[0.5])\nexport {}")
    appendFileSync(join(folder, "src/game.ts"), 'import "./odd"\n')
    for (const { status, stderr } of [await build(folder), await build(folder)]) {
      const warnings = stderr.split("\n").filter((line) => line.startsWith("warning"))
      expect([status, warnings]).toEqual([
        0,
        [expect.stringMatching(/src\/odd.ts:2: .*Math.floor/)],
      ])
    }
  })
})

describe("a game's folder", () => {
  const build = (folder) => buildProgram(readManifest().simulator, { game: [folder] })
  const names = ["node_modules/mole", ...(process.platform === "win32" ? [] : ["back\\slash"])]

  it.each(names)("may be %s", (name) => {
    const folder = newGame(name)
    expect(build(folder).lines.files).toContainEqual(
      expect.stringContaining(join(name, "src/hunt.ts")),
    )
    appendFileSync(join(folder, "src/hunt.ts"), "var old = 1\n")
    expect(() => build(folder)).toThrow(`${join(name, "src/hunt.ts")}:`)
  })

  it("is told the real cause when src/game.ts cannot be read", () => {
    const folder = newGame()
    rmSync(join(folder, "src/game.ts"))
    mkdirSync(join(folder, "src/game.ts"))
    expect(() => build(folder)).toThrow("game.ts: is not a file")
  })

  it("has its typings brought up to date by a build, unless they are the user's own", () => {
    const folder = newGame()
    const path = join(folder, "console.d.ts")
    const fresh = readFileSync(path, "utf8")
    for (const [before, after] of [
      [fresh.split("\n")[0], fresh],
      ["// mine", "// mine"],
    ]) {
      writeFileSync(path, before)
      build(folder)
      expect(readFileSync(path, "utf8")).toBe(after)
    }
  })
})

it("a new game's type check flags what the console's library lacks, and nothing that it has", () => {
  const folder = newGame()
  mkdirSync(join(folder, "node_modules"))
  symlinkSync(PROJECT_ROOT, join(folder, "node_modules/ouroboros-snake"), "junction")
  const lines = [
    "for (const { x } of [{ x: 1 }]) console.log(Math.sin(x).toFixed(1).padStart(4), hex`00`)",
    "console.log([...Array.from('ab')].flatMap((x) => [x]).splice(1).concat(), Buffer.alloc(1))",
    "new Map()",
    "Math.sinh(1)",
    "'a'.localeCompare('b')",
    "process.exit()",
  ]
  writeFileSync(join(folder, "src/extra.ts"), `${lines.join("\n")}\nexport {}`)
  const { options, fileNames, errors } = typescript.getParsedCommandLineOfConfigFile(
    join(folder, "src/tsconfig.json"),
    {},
    { ...typescript.sys, onUnRecoverableConfigFileDiagnostic: () => {} },
  )
  const found = typescript.getPreEmitDiagnostics(typescript.createProgram(fileNames, options))
  const places = [...errors, ...found].map(
    ({ file, start }) =>
      file && file.text.split("\n")[file.getLineAndCharacterOfPosition(start).line],
  )
  expect(places).toEqual(lines.slice(2))
})
