// Drawing calls take any number and any character, and give the same pixels everywhere.
import { describe, expect, it } from "vitest"
import { Button } from "../../hal/buttons"
import { MemoryScreen } from "../../sim/node/memory-handheld"
import { vmLoaderOnNode } from "../../sim/vm/load-vm"
import { VmHost } from "../../sim/vm/vm-host"
import { buildProgram } from "../../tools/build-program"
import { readManifest } from "../../tools/manifest"
import { hasFirmware, ProbedBoard, targetRunning } from "../support/emulator"
import { expectOnGlass } from "../support/glass"
import { WildDrawing } from "../support/wild-drawing"

const SEED = 19
const VM_STEPS = 1500
const BOARD_STEPS = 120
/** Twice what a whole screen takes. */
const LONGEST_FRAME_MS = 150

const PROGRAM = `
  import { WildDrawing } from "../tests/support/wild-drawing"
  const drawing = new WildDrawing(handheld.screen, ${SEED})
  await drawing.step()
  for (;;) {
    await handheld.clock.waitUntil(handheld.clock.nowMs() + 50)
    while (handheld.buttons.nextPress()) await drawing.step()
  }`

const hexOf = (bytes) => Buffer.from(bytes).toString("hex")

async function* framesOnNode(count) {
  const screen = new MemoryScreen()
  const drawing = new WildDrawing(screen, SEED)
  for (let step = 0; step < count; step++) {
    await drawing.step()
    expect(hexOf(screen.frame().inks), `glass at step ${step}`).toBe(hexOf(screen.canvas.bytes))
    yield [step, screen.frame()]
    // A long stretch of emulation would starve the test runner's own messages.
    await new Promise(setImmediate)
  }
}

describe("seeded calls with any numbers give Node's pixels", () => {
  it.each([true, false])("on the VM, optimised: %s", async (optimize) => {
    const target = readManifest().simulator
    const source = `
      import { openSimulator } from "../hal/devicescript/simulator-port"
      const handheld = await openSimulator()
      ${PROGRAM}`
    const sources = { ...target.sources, [target.entry]: source }
    const glass = new MemoryScreen()
    const host = await VmHost.start(
      vmLoaderOnNode(),
      buildProgram({ ...target, sources }, { optimize }),
      {
        onFrame({ inks }, damage) {
          glass.canvas.bytes.set(inks)
          glass.show(Buffer.from(damage), damage.length)
        },
      },
    )
    host.advance(2000)
    for await (const [step, frame] of framesOnNode(VM_STEPS)) {
      if (step) host.tap(Button.A)
      host.advance(100)
      expect(host.crash).toBeUndefined()
      expect(hexOf(host.frame.inks), `canvas at step ${step}`).toBe(hexOf(frame.inks))
      expect(hexOf(glass.frame().inks), `glass at step ${step}`).toBe(hexOf(frame.inks))
    }
  })

  it.skipIf(!hasFirmware).each(["picopad", "pico-retrogaming"])(
    "on the glass of %s",
    async (id) => {
      const board = ProbedBoard.boot(targetRunning(id, PROGRAM))
      const firstFrame = board.frames.length
      for await (const [step, frame] of framesOnNode(BOARD_STEPS)) {
        if (step) {
          board.press("a", board.nowMs(), 30)
          board.runFrames(1)
          board.runFor(60)
        }
        expectOnGlass(board.panel, frame)
      }
      const slowestMs = Math.max(...board.frames.slice(firstFrame).map(({ ms }) => ms))
      expect(slowestMs).toBeLessThan(LONGEST_FRAME_MS)
    },
  )
})
