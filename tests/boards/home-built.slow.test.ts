// Home-built boards and the test card, on the real firmware and an emulated RP2040.
import { afterEach, describe, expect, it } from "vitest"
import { flashWith } from "../../sim/emulator/flash-image"
import { MemoryStorage } from "../../sim/node/memory-handheld"
import { DIM_AFTER_MS, OFF_AFTER_MS } from "../../src/console/power"
import { withTestCard } from "../../tools/boards/board-target"
import { FITTINGS_PATH } from "../../tools/boards/entry-point"
import { pwmSliceOf } from "../../tools/boards/pin-rules"
import { HOME_BUILT, PLAIN_BOARD, targetOfBoard } from "../support/boards"
import { cyclePlayer, gameOnCycle } from "../support/cycle"
import { hasFirmware, imageOf, ProbedBoard, targetOf } from "../support/emulator"
import { expectOnGlass } from "../support/glass"
import { planPresses } from "../support/planned-presses"
import { ShippedConsole } from "../support/shipped-console"
import { settingsWith } from "../support/stored"

const isDark = (board) => !board.panel.glass().rgb.some(Boolean)

// A long stretch of emulation would starve the test runner's own messages.
const breathe = () => new Promise(setImmediate)
afterEach(breathe)

async function leave(board, ms) {
  for (const endMs = board.nowMs() + ms; board.nowMs() < endMs; await breathe()) board.runFor(500)
}

describe.skipIf(!hasFirmware)("on the emulator", () => {
  it.each(Object.keys(HOME_BUILT))("%s shows the menus, and plays Classic", async (id) => {
    const game = gameOnCycle(30)
    const settings = await settingsWith({ game })
    const board = ProbedBoard.boot(targetOfBoard(id), { settings })
    const node = await ShippedConsole.start({
      storage: new MemoryStorage(new Map(settings)),
      like: board.wiring,
    })
    for (const button of ["a", "up", "a", "b", "down", "b"]) {
      await node.tap(button[0].toUpperCase())
      if (button !== "b") expectOnGlass(board.tap(button).panel, node.frame)
      else board.tap(button)
    }
    const frames = board.continueGame().follow(planPresses(game, cyclePlayer, 100))
    expect(frames.at(-1).startMs - frames[0].startMs).toBeCloseTo(99 * 40, -1)
    expect(board.tap("b").shows("Resume")).toBe(true)
  })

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
    board.tap("b").choose("Classic").tap("left").controls.setBatteryVolts(3)
    board.waitFor("Battery low")
    const afterPowerCut = new ProbedBoard("picopad", board.flash()).untilTitle().tap("a")
    expect(afterPowerCut.shows("Continue")).toBe(true)
  })

  it("on a Sprig, the button that is also B steers the second snake of a Duel", () => {
    const board = ProbedBoard.boot("sprig").tap("a").choose("Duel").select("Against").tap("left")
    expect(board.shows("Friend")).toBe(true)
    // Going straight on would be a draw. Down takes the second snake into the near wall.
    board.choose("Play").tap("down2").waitFor("Round to")
  })

  it("the test card names its corners and colours, lights each key, and beeps", () => {
    const board = ProbedBoard.boot(withTestCard(targetOf("picopad")))
    for (const text of ["Top L", "Low R", "Red", "Green", "Blue"])
      expect(board.shows(text)).toBe(true)
    const colorAt = (x, y) => board.picture().rgb[80 * y + x]
    expect([15, 40, 65].map((x) => colorAt(x, 15))).toEqual([0xff494a, 0x00ff00, 0x5a79ff])
    const keys = { up: [0, 32], left: [3, 32], b: [5, 32], up2: [0, 43], left2: [3, 43] }
    for (const [button, [place, y]] of Object.entries(keys)) {
      const edges = board.buzzerEdges
      board.press(button, board.nowMs(), 200)
      board.runFor(150)
      expect([colorAt(9 + 11 * place, y), board.buzzerEdges > edges + 50]).toEqual([0xffffff, true])
      board.runFor(150)
      expect(colorAt(9 + 11 * place, y)).toBe(0)
    }
  })

  it("a panel on pins that its bus cannot reach shows nothing", () => {
    // `check` would refuse these, so they go round it: the program and the wires agree on them.
    const target = withTestCard(targetOfBoard("plain", PLAIN_BOARD))
    const source = target.sources[target.entry].replace("sck: 18, mosi: 19", "sck: 0, mosi: 1")
    Object.assign(target.board.spi, { sck: 0, mosi: 1 })
    const image = imageOf({ ...target, sources: { ...target.sources, [target.entry]: source } })
    const board = new ProbedBoard(target, flashWith(image))
    expect(() => board.runFor(4000)).toThrow("nothing has driven the panel's bus")
    expect(isDark(board)).toBe(true)
  })

  it("an OLED at another address shows nothing", () => {
    const { i2c, ...rest } = HOME_BUILT["sh1106-i2c"]
    const image = imageOf(withTestCard(targetOfBoard("sh1106-i2c")))
    const wired = targetOfBoard("other", { ...rest, i2c: { ...i2c, address: "0x3c" } })
    const board = new ProbedBoard(wired, flashWith(image))
    expect(() => board.runFor(4000)).toThrow("nothing has driven the panel's bus")
    expect(isDark(board)).toBe(true)
  })

  it("a panel with no CS is thrown by a clock that is not held still", () => {
    const target = withTestCard(targetOfBoard("st7789-no-cs"))
    const fittings = target.sources[FITTINGS_PATH].replace(/(PARKS_CLOCK.*)true/, "$1false")
    const careless = { ...target, sources: { ...target.sources, [FITTINGS_PATH]: fittings } }
    expect(() => ProbedBoard.boot(careless)).toThrow("panel rule broken")
  })
})
