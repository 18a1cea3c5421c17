// `--game`. tests/install plays a new game's own test, from the installed package.
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs"
import { join, relative } from "node:path"
import { describe, expect, it } from "vitest"
import { inkAt } from "../../../sim/picture"
import { Ink } from "../../../src/generated/inks"
import { buildProgram } from "../../../tools/build-program"
import { readManifest } from "../../../tools/manifest"
import { releasedSettings } from "../../support/fixtures"
import { newGame } from "../../support/own-games"
import { VmPlayer } from "../../support/vm-player"

function edit(path, change) {
  writeFileSync(path, change(readFileSync(path, "utf8")))
}

const build = (...game) => buildProgram(readManifest().simulator, { game })
const shown = (folder, file) => relative(process.cwd(), join(folder, file))

describe("--game", () => {
  it("leaves the other games out of the image, and their saves in the store", async () => {
    const folder = newGame()
    const vm = await VmPlayer.start({ own: { game: [folder] }, saved: releasedSettings() })
    // Along every row, which is sure to cross a gem.
    vm.tap(`A${"RRRRRRRRRDLLLLLLLLLD".repeat(4)}`).wait(21_000)
    const added = [...vm.saved.keys()].filter((key) => !releasedSettings().has(key))
    expect(added).toEqual([expect.stringMatching(/^\d+best$/)])
    for (const [key, value] of releasedSettings())
      expect(Buffer.from(vm.saved.get(key))).toEqual(value)
    expect(build(folder).lines.files.join()).not.toMatch(/src\/(snake|castle)\/.*(rules|screens)/)
    expect(build(folder).bytecode.includes("Classic")).toBe(false)
  })

  it("holds a game once, however often and in whatever case it is named", () => {
    expect(build("castle", "Castle").bytecode).toEqual(build("castle").bytecode)
  })

  it("keeps two copies of a game apart, each with its own sprites and records", async () => {
    const [first, second] = [newGame("first"), newGame("second")]
    edit(join(second, "assets/sprites.txt"), (text) => text.replace("..iiii..", "..rrrr.."))
    const vm = await VmPlayer.start({ own: { game: [first, second] } })
    expect(inkAt(vm.tap("AA").frame, 3, 8)).toBe(Ink.Mist)
    expect(inkAt(vm.tap("BBDA").frame, 3, 8)).toBe(Ink.Red)
  })

  it("follows a change to any file that the game imports, even outside its folder", () => {
    const folder = newGame()
    const shared = join(folder, "../shared.ts")
    writeFileSync(shared, 'console.log("first words")\nexport {}')
    appendFileSync(join(folder, "src/game.ts"), 'import "../../shared"\n')
    expect(build(folder).bytecode.includes("first words")).toBe(true)
    edit(shared, (text) => text.replace("first", "later"))
    expect(build(folder).bytecode.includes("later words")).toBe(true)
  })
})

describe("a fault in a user's game names their file and line", () => {
  it.each([
    ["src/hunt.ts", "const wrong: number = 'a'", ":1:7: Type 'string'"],
    ["src/hunt.ts", "var old = 1", ":1:1: the console has no var; write let or const"],
    ["src/hunt.ts", 'import { chunk } from "lodash"', ":1:23: Cannot find module 'lodash'"],
    ["assets/sprites.txt", "= Blob\n.?.", ':2: no ink has the letter "?"'],
    ["assets/sprites.txt", "= Gem\nw", "the name Gem is used twice"],
    ["assets/sprites.txt", `= Wide\n${"w".repeat(256)}`, "at most 255 pixels"],
    ["assets/tunes.txt", "Beep H4:100", ':1: "H4:100" is not a note'],
  ])("%s: %s", (file, fault, cause) => {
    const folder = newGame()
    edit(join(folder, file), (text) => `${fault}\n${text}`)
    expect(() => build(folder)).toThrow(new RegExp(`mole/${file}:\\d`))
    expect(() => build(folder)).toThrow(cause)
  })

  it("without openGame", () => {
    const folder = newGame()
    edit(join(folder, "src/game.ts"), (text) => text.replace("openGame", "open"))
    expect(() => build(folder)).toThrow(`${folder}/src/game.ts: must export a function openGame`)
  })

  it("when it crashes, through inlined calls", async () => {
    const folder = newGame()
    const fault = 'if (right) throw new RangeError("too far")\n    const column ='
    edit(join(folder, "src/hunt.ts"), (text) => text.replace("const column =", fault))
    const vm = await VmPlayer.start({ own: { game: [folder] } })
    vm.tap("A")
    const [step, press] = [shown(folder, "src/hunt.ts"), shown(folder, "src/hunt-scene.ts")]
    expect(() => vm.tap("R")).toThrow(`too far\n at step (${step}:23)\n at press (${press}:34)`)
  })

  it("when it is too large, with the excess and the largest functions", () => {
    const folder = newGame()
    const lines = Array.from(
      { length: 2500 },
      (_, at) => `console.log(a + ${at + 300}, a * ${at + 300})`,
    )
    const huge = ["first", "second"].map(
      (name) => `function ${name}(a: number) {\n${lines.join("\n")}\n}`,
    )
    const calls = "for (const a of [1, 2]) { first(a); second(a) }"
    writeFileSync(join(folder, "src/huge.ts"), `${huge.join("\n")}\n${calls}\nexport {}`)
    appendFileSync(join(folder, "src/game.ts"), 'import "./huge"\n')
    const tooLarge = /is \d+ bytes too large.*first \(.*src\/huge.ts:\d+\) \d+ bytes, second/
    expect(() => build(folder)).toThrow(tooLarge)
    const plain = { game: [folder], optimize: false }
    expect(() => buildProgram(readManifest().simulator, plain)).toThrow("Drop --no-optimize")
  })
})

it("src/assets.ts follows assets/, but a file of the user's by that name is left alone", () => {
  const folder = newGame()
  const generated = join(folder, "src/assets.ts")
  rmSync(generated)
  appendFileSync(join(folder, "assets/tunes.txt"), "Beep A4:100\n")
  build(folder)
  expect(existsSync(generated) && readFileSync(generated, "utf8")).toContain("Beep")
  cpSync(join(folder, "src/hunt.ts"), generated)
  expect(() => build(folder)).toThrow("rename yours")
  expect(readFileSync(generated, "utf8")).toContain("class Hunt")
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
