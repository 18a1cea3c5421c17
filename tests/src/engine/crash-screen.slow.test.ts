import { spawnSync } from "node:child_process"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { flashWith } from "../../../sim/emulator/flash-image"
import { buildProgram } from "../../../tools/build-program"
import { callsAt } from "../../../tools/compiler/line-table"
import { gameSources } from "../../../tools/games/games-module"
import { hasFirmware, imageOf, ProbedBoard, targetOf } from "../../support/emulator"
import { newGame } from "../../support/own-games"
import { placesOf, sketchOf } from "../../support/read-screen"

/** A new game with `fault` put before `anchor`, and the line that it is on. */
function faultyGame(file, anchor, fault) {
  const folder = newGame()
  const path = join(folder, "src", file)
  const source = readFileSync(path, "utf8")
  writeFileSync(path, source.replace(anchor, `${fault}\n${anchor}`))
  const line = source.slice(0, source.indexOf(anchor)).split("\n").length
  return { game: [folder], place: `${file}:${line}` }
}

/** Runs until the firmware reports the crash, and returns its log. */
function crash(board, act) {
  const log = []
  board.onLog = (line) => log.push(line)
  expect(act).toThrow("Unhandled exception")
  // It may be in the middle of its report.
  board.runUnchecked(50)
  return log.join("\n")
}

function expectShown(board, ...texts) {
  // The program has stopped, and so is not waiting.
  const picture = board.panel.gamePicture()
  for (const text of texts) expect(placesOf(picture, text), sketchOf(picture)).not.toEqual([])
}

describe.skipIf(!hasFirmware)("a crash on an emulated console", () => {
  it.each([
    ["picopad", true],
    ["pico-retrogaming", true],
    ["sprig", false],
  ])("on %s, optimised: %s, shows its line and message until the restart", (id, optimize) => {
    const fault = 'if (right) throw new RangeError("the mole went too far")'
    const { game, place } = faultyGame("hunt.ts", "const column =", fault)
    const board = ProbedBoard.boot(id, { own: { game, optimize } }).tap("a")
    const log = crash(board, () => board.tap("right"))
    expect(log).toMatch(/RangeError\n.*the mole went too far\n.* at /)
    board.runUnchecked(4400)
    expectShown(board, "Crashed", place, "the mole went", "far")
    expect(board.panel.isLit()).toBe(true)
    board.runUntilRestart()
    board.runFor(1500)
    expect(board.shows("Crashed")).toBe(false)
    expect(board.tap("a").shows("Gems 0")).toBe(true)
  })

  it("names the user's line when the engine throws, inside a patch", () => {
    const fault = "if (this.hunt.score === 0) this.display.text(JSON.parse('null'), 0, 0, 1)"
    const { game, place } = faultyGame("hunt-scene.ts", "this.display.clear", fault)
    const board = ProbedBoard.boot("picopad", { own: { game } })
    crash(board, () => board.tap("a"))
    expectShown(board, "Crashed", place)
  })

  it("lights the screen for a crash at power-on, and shows a thrown text", () => {
    const { game } = faultyGame("game.ts", "const best =", 'if (stage) throw "no room"')
    const board = new ProbedBoard("picopad", flashWith(imageOf("picopad", { own: { game } })))
    expect(crash(board, () => board.runFor(3000))).toContain("no room")
    expectShown(board, "Crashed", "no room")
    expect(board.panel.isLit()).toBe(true)
  })

  it("still logs an error that comes before there is a screen", () => {
    const { game } = faultyGame("game.ts", "class Best", 'if (NAME) throw new Error("too early")')
    const board = new ProbedBoard("picopad", flashWith(imageOf("picopad", { own: { game } })))
    expect(crash(board, () => board.runFor(3000))).toContain("too early")
  })

  it("in a built-in game, shows an address that leads to the line", () => {
    const file = "hal/buttons.ts"
    const anchor = "this.downMask = downMask"
    const source = readFileSync(file, "utf8")
    const fault = 'if (downMask === 1 << Button.B) throw new Error("stuck")'
    const shipped = targetOf("picopad")
    const sources = { ...shipped.sources, [file]: source.replace(anchor, `${fault}\n${anchor}`) }
    const target = { ...shipped, sources }
    const { lines } = buildProgram(target)
    const board = ProbedBoard.boot(target)
    const [, index, offset] = /_F(\d+) \(pc:(\d+)/.exec(crash(board, () => board.tap("b")))
    const address = lines.functionAddresses[index] + Number(offset)
    expectShown(board, "Crashed", `At ${address}`, "stuck")
    const line = source.slice(0, source.indexOf(anchor)).split("\n").length
    expect(callsAt(lines, address - 1)[0]).toMatchObject({ file, line })
  })
})

it("the crash screen adds at most 320 bytes to the built-in games", () => {
  const target = targetOf("picopad")
  const without = { ...target, sources: { ...target.sources, ...gameSources() } }
  const addedBytes = buildProgram(target).codeBytes - buildProgram(without).codeBytes
  expect(addedBytes).toBeGreaterThan(0)
  expect(addedBytes).toBeLessThanOrEqual(320)
})

it("`npm run crash-place` gives an address's line, and refuses one outside the code", () => {
  const run = (address) =>
    spawnSync(process.execPath, ["--import", "tsx", "tools/crash-place.ts", "picopad", address])
  const { files, rows } = buildProgram(targetOf("picopad")).lines
  const [address, file, line] = rows.findLast((row) => row[2] > 0)
  expect(String(run(String(address + 1)).stdout)).toContain(`(${files[file]}:${line})`)
  expect(run("65535").status).toBe(2)
})
