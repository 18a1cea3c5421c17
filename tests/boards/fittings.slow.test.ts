// Backlights, batteries and second players' buttons, on the real firmware and an emulated RP2040.
import { describe, expect, it } from "vitest"
import { DIM_AFTER_MS, OFF_AFTER_MS } from "../../src/console/power"
import { pwmSliceOf } from "../../tools/boards/pin-rules"
import { hasFirmware, ProbedBoard } from "../support/emulator"

// A long stretch of emulation would starve the test runner's own messages.
const breathe = () => new Promise(setImmediate)

async function leave(board, ms) {
  for (const endMs = board.nowMs() + ms; board.nowMs() < endMs; await breathe()) board.runFor(500)
}

describe.skipIf(!hasFirmware)("on the emulator", () => {
  it("a Picopad left paused dims, sleeps with its game stored, and wakes to the same menu", async () => {
    const board = ProbedBoard.boot("picopad").tap("a").choose("Classic").tap("right", "b")
    const { chip } = board.panel
    const paused = board.picture()
    await leave(board, DIM_AFTER_MS + 2000)
    expect(chip.brightness()).toBeCloseTo(0.25, 1)
    await leave(board, OFF_AFTER_MS - DIM_AFTER_MS + 1000)
    expect([chip.isAsleep(), chip.backlight]).toEqual([true, 0])
    const afterPowerCut = new ProbedBoard("picopad", board.flash()).untilTitle().tap("a")
    expect(afterPowerCut.shows("Continue")).toBe(true)
    board.press("a", board.nowMs(), 50)
    board.runFor(1000)
    expect(board.picture()).toEqual(paused)
    expect(chip.brightness()).toBeCloseTo(1, 1)
  })

  it("a Picopad's options reach its backlight and buzzer, and a low battery saves the game", () => {
    const board = ProbedBoard.boot("picopad").tap("a").choose("Options")
    board.select("Brightness").tap("left").select("Volume").tap("left", "left")
    expect(board.panel.chip.brightness()).toBeCloseTo(0.5, 1)
    const { cc, top } = board.chip.pwm.channels[pwmSliceOf(board.wiring.buzzerPin)]
    expect((cc >>> 16) / top).toBeCloseTo(1 / 8, 1)
    board.tap("b").choose("Classic").tap("right").controls.setBatteryVolts(3)
    board.waitFor("Battery low")
    const afterPowerCut = new ProbedBoard("picopad", board.flash()).untilTitle().tap("a")
    expect(afterPowerCut.shows("Continue")).toBe(true)
  })

  it("on a Sprig, the button that is also B steers the second snake of a Duel", () => {
    const board = ProbedBoard.boot("sprig").tap("a").choose("Duel").select("Against").tap("left")
    expect(board.shows("Friend")).toBe(true)
    // Going straight on would be a draw. Down takes the second snake into the near wall.
    board.choose("Play").waitFor("steer").tap("right", "down2").waitFor("Round to")
  })
})
