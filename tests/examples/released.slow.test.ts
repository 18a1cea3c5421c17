// Release 1's examples/ and boards/, put into today's tree, and built by the stock tool alone.
import { cpSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { flashWith } from "../../sim/emulator/flash-image"
import { inkAt } from "../../sim/picture"
import { vmLoaderOnNode } from "../../sim/vm/load-vm"
import { VmHost } from "../../sim/vm/vm-host"
import { Ink } from "../../src/generated/inks"
import { Section, sectionOf } from "../../tools/bytecode/sections"
import { MAX_CODE_BYTES } from "../../tools/compiler/code-size"
import { PROJECT_ROOT } from "../../tools/folders"
import { DEVS, runProgram } from "../support/command"
import { hasFirmware, imageOfBytecode, ProbedBoard } from "../support/emulator"
import { scratchFolder } from "../support/scratch"
import { VmPlayer } from "../support/vm-player"

const RELEASED = join(PROJECT_ROOT, "tests/fixtures/released")
const tree = scratchFolder()
for (const name of ["src", "hal", "devsconfig.json"])
  cpSync(join(PROJECT_ROOT, name), join(tree, name), { recursive: true })
cpSync(RELEASED, tree, { recursive: true })

async function devsBuild(entry) {
  const { status, stdout, stderr } = await runProgram(process.execPath, [DEVS, "build", entry], {
    cwd: tree,
  })
  expect(status, stdout + stderr).toBe(0)
  const bytecode = readFileSync(join(tree, ".devicescript/bin/bytecode.devs"))
  const codeBytes =
    sectionOf(bytecode, Section.Functions).length + sectionOf(bytecode, Section.Code).length
  expect(codeBytes).toBeLessThanOrEqual(MAX_CODE_BYTES)
  return bytecode
}

async function playBareBuild(entry) {
  const program = {
    bytecode: await devsBuild(entry),
    lines: { files: [], functionAddresses: [], rows: [] },
  }
  return Object.assign(new VmPlayer(), { host: await VmHost.start(vmLoaderOnNode(), program) })
}

it.each([
  ["src/main.ts", "AA", /^Classic/],
  ["src/entries/portals.ts", "AAA", /^Portals\n1\. Shortcut\nEat/],
  ["src/entries/duel.ts", "AAAA", /^Duel\nYou/],
  ["src/entries/castle.ts", "AAA", /^In the castle/],
])("%s fits unoptimised, and starts its game", async (entry, presses, words) => {
  const vm = (await playBareBuild(entry)).wait(1000).tap(presses, 500)
  expect(vm.host.status.spoken).toMatch(words)
})

it("examples/catch.ts plays, ends and starts again", async () => {
  const vm = await playBareBuild("examples/catch.ts")
  expect(inkAt(vm.wait(600).tap("LL").frame, 8, 59)).toBe(Ink.Gold)
  expect(inkAt(vm.wait(30_000).frame, 0, 0)).toBe(Ink.Gold)
  expect(inkAt(vm.tap("A").frame, 40, 59)).toBe(Ink.Gold)
})

it("examples/esp32s3-st7789.ts compiles, within the VM's limit", async () => {
  await devsBuild("examples/esp32s3-st7789.ts")
})

describe.each(readdirSync(join(RELEASED, "boards")))("boards/%s", (name) => {
  let bytecode
  it("compiles, within the VM's limit", async () => {
    bytecode = await devsBuild(`boards/${name}`)
  })

  it.skipIf(!hasFirmware)("plays on the emulator", () => {
    const board = new ProbedBoard(name.replace(/\.ts$/, ""), flashWith(imageOfBytecode(bytecode)))
    board.untilTitle().tap("a").choose("Classic").tap("up")
    expect(board.runFrames(3).filter(({ isRepaint }) => isRepaint)).toEqual([])
  })
})
