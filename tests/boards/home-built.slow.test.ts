// Home-built boards, on the real firmware and an emulated RP2040.
import { describe, expect, it } from "vitest"
import { flashWith } from "../../sim/emulator/flash-image"
import { MemoryStorage } from "../../sim/node/memory-handheld"
import { withTestCard } from "../../tools/boards/board-target"
import { FITTINGS_PATH } from "../../tools/boards/entry-point"
import { readText } from "../../tools/files"
import { PROJECT_ROOT } from "../../tools/folders"
import { HOME_BUILT, PLAIN_BOARD, targetOfBoard } from "../support/boards"
import { cyclePlayer, gameOnCycle } from "../support/cycle"
import { hasFirmware, imageOf, ProbedBoard } from "../support/emulator"
import { expectOnGlass } from "../support/glass"
import { planPresses } from "../support/planned-presses"
import { ShippedConsole } from "../support/shipped-console"
import { settingsWith } from "../support/stored"

const BUS_PATH = "hal/devicescript/spi-bus.ts"
const isDark = (board) => !board.panel.glass().rgb.some(Boolean)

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

  it.each([
    ["is not held still", FITTINGS_PATH, /(PARKS_CLOCK.*)true/, "$1false", "cut short"],
    ["is low during reset", FITTINGS_PATH, /(RAISES_CLOCK.*)true/, "$1false", "with SCK low"],
    // Parked high and in mode 3, it would never move, if the SDK let it rest high.
    [
      "is left to rest high",
      BUS_PATH,
      /(SPI_MODE = )0([^]*sck, ds.GPIOMode.Output)Low/,
      "$13$2High",
      "a stray edge",
    ],
  ])("a panel with no CS is thrown by a clock that %s", (_, path, from, to, fault) => {
    const target = withTestCard(targetOfBoard("st7789-no-cs"))
    const source = (target.sources[path] ?? readText(PROJECT_ROOT + path)).replace(from, to)
    const careless = { ...target, sources: { ...target.sources, [path]: source } }
    expect(() => ProbedBoard.boot(careless)).toThrow(fault)
  })
})
