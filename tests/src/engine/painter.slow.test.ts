// The kit gives the same pixels and notes on Node, on the VM and on an emulated board, and is free when unused.
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { Button } from "../../../hal/buttons"
import { MemoryHandheld, MemoryScreen } from "../../../sim/node/memory-handheld"
import { inkAt } from "../../../sim/picture"
import { vmLoaderOnNode } from "../../../sim/vm/load-vm"
import { VmHost } from "../../../sim/vm/vm-host"
import { literal } from "../../../tools/assets/source-text"
import { buildProgram } from "../../../tools/build-program"
import { compileCached } from "../../../tools/compiler/cache"
import { readManifest } from "../../../tools/manifest"
import { hasFirmware, ProbedBoard, targetOf, targetRunning } from "../../support/emulator"
import { expectOnGlass } from "../../support/glass"
import { openKitStage } from "../../support/kit-scene"
import { newGame } from "../../support/own-games"

const SEED = 25
const VM_STEPS = 1200
const BOARD_STEPS = 60
const hexOf = (bytes) => Buffer.from(bytes).toString("hex")

const programWith = (extra = "") => `
  import { openKitStage } from "../tests/support/kit-scene"
  const stage = openKitStage(handheld, ${SEED})
  ${extra}
  await stage.run()`

function startVm(program, optimize, options) {
  const target = readManifest().simulator
  const source = `
    import { openSimulator } from "../hal/devicescript/simulator-port"
    const handheld = await openSimulator()
    ${program}`
  const sources = { [target.entry]: source }
  return VmHost.start(vmLoaderOnNode(), buildProgram({ ...target, sources }, { optimize }), options)
}

async function* framesOnNode(count) {
  const handheld = new MemoryHandheld()
  const stage = openKitStage(handheld, SEED)
  for (let step = 0; step < count; step++) {
    if (step) [1 << Button.A, 0].forEach((mask) => handheld.buttons.update(mask))
    await stage.run(0)
    const frame = handheld.screen.frame()
    expect(hexOf(frame.inks), `glass at step ${step}`).toBe(hexOf(handheld.screen.canvas.bytes))
    yield [step, frame]
    // A long stretch of emulation would starve the test runner's own messages.
    await new Promise(setImmediate)
  }
}

describe("seeded shapes with any numbers give Node's pixels", () => {
  it.each([true, false])("on the VM, optimised: %s", async (optimize) => {
    const glass = new MemoryScreen()
    const host = await startVm(programWith(), optimize, {
      onFrame({ inks }, damage) {
        glass.canvas.bytes.set(inks)
        glass.show(Buffer.from(damage), damage.length)
      },
    })
    host.advance(2000)
    for await (const [step, frame] of framesOnNode(VM_STEPS)) {
      if (step) host.tap(Button.A)
      host.advance(60)
      expect(host.crash).toBeUndefined()
      expect(hexOf(glass.frame().inks), `glass at step ${step}`).toBe(hexOf(frame.inks))
    }
    const lit = () => [1, 2, 3, 4].map((x) => inkAt(glass.frame(), x, 0))
    for (const button of [Button.Up, Button.Left]) host.setButton(button, true)
    host.advance(300)
    expect(lit()).toEqual([1, 0, 0, 1])
    host.setButton(Button.Left, false)
    host.advance(300)
    expect(lit()).toEqual([1, 0, 0, 0])
  })

  it.skipIf(!hasFirmware).each(["picopad", "sprig", "pico-retrogaming"])(
    "on the emulated glass of %s",
    async (id) => {
      const board = ProbedBoard.boot(targetRunning(id, programWith()))
      for await (const [step, frame] of framesOnNode(BOARD_STEPS)) {
        if (step) board.tap("a")
        board.runUntil(() => board.isWaiting)
        expectOnGlass(board.panel, frame)
      }
      board.press("right", board.nowMs(), 600)
      board.runFor(500)
      const isLit = (x) => board.picture().rgb[x] > 0
      expect([1, 2, 3, 4].map(isLit)).toEqual([false, true, false, false])
      board.runFor(600)
      expect(isLit(2)).toBe(false)
    },
  )
})

describe("a loop goes round, and resumes after an effect", () => {
  const tuneOf = (...pitches) => literal(String.fromCharCode(...pitches.flatMap((hz) => [hz, 400])))
  // The pitches are logged, since a board's buzzer cannot be asked.
  const program = programWith(`
    const speaker = handheld.speaker
    const tone = speaker.tone
    speaker.tone = async (hz: number, ms: number): Promise<void> => {
      console.log("hz " + hz)
      await tone(hz, ms)
    }
    stage.jukebox.loop(${tuneOf(400, 500, 800)})
    await stage.run(stage.clock.nowMs() + 1500)
    stage.jukebox.play(${tuneOf(1000, 2000)})`)
  const expected = /^(400 500 800 )+(400 1000 2000 500 800|400 500 1000 2000 800) 400 500 800 400/

  it("on the VM", async () => {
    const pitches = []
    // Its buzzer takes a moment to bind.
    const host = await startVm(`await handheld.clock.waitUntil(1000)\n${program}`, true, {
      onTone: (hz) => pitches.push(hz),
    })
    host.advance(7000)
    expect(pitches.join(" ")).toMatch(expected)
  })

  it.skipIf(!hasFirmware)("on an emulated board", () => {
    const pitches = []
    const board = ProbedBoard.boot(
      targetRunning("picopad", `await handheld.clock.waitUntil(0)\n${program}`),
      {},
    )
    board.onLog = (line) => pitches.push(...(/hz (\d+)/.exec(line)?.slice(1) ?? []))
    const edges = board.buzzerEdges
    board.runFor(6000)
    expect(pitches.join(" ")).toMatch(
      /(400 1000 2000 500 800|400 500 1000 2000 800) 400 500 800 400/,
    )
    expect(board.buzzerEdges - edges).toBeGreaterThan(4000)
  })
})

describe("an image that does not use the kit", () => {
  const KIT_FILES = /(painter|differences|shapes)\.ts$/
  const KIT_NAMES = ["isDown", "loop", "stopLoop", "startLoopNote", "drawLine", "flippedSprite"]

  /** What of the kit has code in it. An inlined function still has its rows. */
  function kitIn({ lines: { files, rows, functionNames } }) {
    const inlined = rows.flatMap(([, , , calls = []]) => calls)
    const used = [...rows.map(([, file]) => file), ...inlined.map(([, file]) => file)]
    const names = [...functionNames, ...inlined.map(([name]) => name)]
    return [
      ...files.filter((path, file) => KIT_FILES.test(path) && used.includes(file)),
      ...KIT_NAMES.filter((name) => names.includes(name)),
    ].sort()
  }

  it("holds none of it, nor its fields: the built-in games, and a new game", () => {
    for (const game of [undefined, [newGame()]]) {
      const program = buildProgram(targetOf("picopad"), { game })
      expect(kitIn(program)).toEqual([])
      for (const field of ["paintsEveryTick", "painter", "wasPressed", "looped"])
        expect(program.bytecode.includes(`\0${field}\0`), field).toBe(false)
    }
  })

  it("holds none of it in a bare build", () => {
    expect(kitIn(compileCached("src/main.ts"))).toEqual([])
  })

  it("gains only the part that it then uses", () => {
    const folder = newGame()
    const path = join(folder, "src/hunt-scene.ts")
    const source = readFileSync(path, "utf8")
    const kitWith = (line) => {
      writeFileSync(path, source.replace("super(stage)", `super(stage)\n${line}`))
      return kitIn(buildProgram(targetOf("picopad"), { game: [folder] }))
    }
    expect(kitWith("this.paintsEveryTick = true")).toEqual([
      "hal/differences.ts",
      "src/engine/painter.ts",
    ])
    expect(kitWith("this.display.drawLine(0, 0, 9, 9, 1)")).toEqual(["drawLine", "hal/shapes.ts"])
  })
})
