// What a board file asks of its pins and its clock, on the real firmware and an emulated RP2040.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { GPIOPinState } from "rp2040js"
import { describe, expect, it } from "vitest"
import { flashWith } from "../../sim/emulator/flash-image"
import { withTestCard } from "../../tools/boards/board-target"
import { fastestClockUpTo } from "../../tools/boards/panel-plan"
import { buildProgram } from "../../tools/build-program"
import { parseUf2 } from "../../tools/image/uf2"
import { PLAIN_BOARD, targetOfBoard, textWith } from "../support/boards"
import { ouroboros } from "../support/command"
import {
  hasFirmware,
  imageOf,
  imageOfBytecode,
  ProbedBoard,
  targetRunning,
} from "../support/emulator"
import { scratchFolder } from "../support/scratch"

const targetWith = (changes) => targetOfBoard("changed", JSON.parse(textWith(changes)))
const isDriven = (state) => state === GPIOPinState.High || state === GPIOPinState.Low

/** The test card as the command builds it, about to start. */
async function testCardOn(target) {
  const out = join(scratchFolder(), "card.uf2")
  const files = ["--board", target.path, "--firmware", process.env.OUROBOROS_FIRMWARE, "--out", out]
  expect((await ouroboros("build", "--test-card", ...files)).status).toBe(0)
  return new ProbedBoard(target, flashWith(parseUf2(out, readFileSync(out))))
}

/** The levels to which the chip drives GPIO 25, from now on. */
function levelsOf25(board) {
  const levels = []
  board.chip.gpio[25].addListener((state) => isDriven(state) && levels.push(state))
  return levels
}

describe.skipIf(!hasFirmware)("on the emulator", () => {
  it.each([
    ["dimmed", 22, 0.25],
    ["switched", 14, 1],
  ])("a %s backlight that is lit when low is dark only when it should be", (_, backlight, dim) => {
    const target = targetWith({ spi: { backlight, backlightActiveLow: true } })
    const program = `for (const strength of [255, 64, 0]) {
      await handheld.screen.setBrightness(strength)
      await handheld.clock.waitUntil(handheld.clock.nowMs() + 1000)
    }`
    const board = new ProbedBoard(target, flashWith(imageOf(targetRunning(target, program))))
    const shares = [1300, 1000, 1000, 1000].map(
      (ms) => (board.runFor(ms), board.panel.chip.backlight),
    )
    expect(shares).toEqual([0, 1, dim, 0].map((share) => expect.closeTo(share, 1)))
  })

  it("held pins are driven, hidden ones too, and GPIO 25 never blinks", async () => {
    const board = await testCardOn(
      targetWith({ module: "bare", heldLow: [9, 23, 25], heldHigh: [10, 24] }),
    )
    const levels = levelsOf25(board)
    board.untilTitle()
    const { Low, High } = GPIOPinState
    expect([9, 23, 10, 24].map((gpio) => board.chip.gpio[gpio].value)).toEqual([
      Low,
      Low,
      High,
      High,
    ])
    expect(levels).toEqual([Low])
  })

  it("a button on GPIO 25 works, and the chip never drives against it", async () => {
    const board = await testCardOn(targetWith({ module: "bare", buttons: { a: 25 } }))
    const levels = levelsOf25(board)
    expect(board.untilTitle().tap("a").buzzerEdges).toBeGreaterThan(50)
    expect(levels).toEqual([])
  })

  it.each([{ spi: { dc: 25 } }, { spi: { backlight: 25 } }, { buzzer: 25 }])(
    "GPIO 25 can be %j",
    async (changes) => {
      const board = (await testCardOn(targetWith({ module: "bare", ...changes }))).untilTitle()
      const edges = board.buzzerEdges
      expect(board.tap("a").shows("Green")).toBe(true)
      expect(board.buzzerEdges).toBeGreaterThan(edges + 50)
    },
  )

  it("the program's configuration alone cannot take GPIO 25 from the firmware's LED", () => {
    const target = withTestCard(targetWith({ module: "bare", buttons: { a: 25 } }))
    const board = new ProbedBoard(target, flashWith(imageOfBytecode(buildProgram(target).bytecode)))
    const levels = levelsOf25(board)
    board.untilTitle()
    expect(levels).toContain(GPIOPinState.High)
  })

  it("the chip makes the clock that `check` says it will", () => {
    const asked = [3e6, 8_928_571, 15e6, 20_833_332, 20_833_333, 30e6, 31_250_000, 60e6, 62_500_000]
    const program = `import { spiConfigure, spiXfer } from "../hal/devicescript/natives"
      for (const hz of [${asked}]) {
        spiConfigure(-1, 19, 18, 0, hz)
        await spiXfer(Buffer.alloc(777), null)
      }`
    const target = targetRunning(
      targetOfBoard("plain", PLAIN_BOARD),
      `await handheld.clock.waitUntil(0)\n${program}`,
    )
    const board = new ProbedBoard(target, flashWith(imageOf(target)))
    const made = []
    board.wire.onTransferEnd = () => {}
    board.wire.onTransferStart = (bytes) =>
      bytes === 777 && made.push(Math.ceil(board.chip.spi[0].clockFrequency))
    board.runFor(2000)
    expect(made).toEqual(asked.map(fastestClockUpTo))
  })
})
