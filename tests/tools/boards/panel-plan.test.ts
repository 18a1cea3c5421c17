import { describe, expect, it } from "vitest"
import { WIRINGS } from "../../../sim/panel/wiring"
import { wiringDescribedBy } from "../../../sim/panel/wiring-of-board"
import { readManifest } from "../../../tools/manifest"
import { boardWith } from "../../support/boards"

describe("what is worked out", () => {
  // The wirings are written from the makers' sources, apart from the files.
  it.each(readManifest().boards)("for $id is what its maker built", ({ id, board }) => {
    const REFRESH_ORDER_BITS = 0x14
    const factsOf = ({ panel, pins, i2c, buzzerPin, battery }) => ({
      ...{ ...panel, controller: panel.controller.name, vendorClockHz: 0 },
      uprightMadctl: panel.uprightMadctl & ~REFRESH_ORDER_BITS,
      ...{ pins, i2c, buzzerPin, battery: [battery?.pin, battery?.divider] },
    })
    expect(factsOf(wiringDescribedBy(board))).toEqual(factsOf(WIRINGS[id]))
    const held = [board.heldLow, board.heldHigh].flatMap((pins, level) =>
      pins.map((pin) => [pin, level]),
    )
    expect(Object.fromEntries(held)).toEqual(WIRINGS[id].idleLevels ?? {})
    expect(board.warnings).toEqual([])
  })

  it.each([
    ["st7789", 240, 240, 180, { madctl: 0xc0, offset: [0, 80], scale: 3, hz: 12_500_000 }],
    ["st7789", 240, 240, 270, { madctl: 0xa0, offset: [80, 0], invert: true }],
    ["st7789", 135, 240, 0, { offset: [52, 40], scale: 1 }],
    ["st7789", 320, 170, undefined, { madctl: 0x60, offset: [0, 35], scale: 2 }],
    ["st7735", 128, 128, 180, { offset: [2, 3], invert: false }],
    ["ili9341", 240, 320, undefined, { madctl: 0x48, hz: 8_928_572 }],
    ["ili9341", 320, 240, undefined, { madctl: 0x28, offset: [0, 0] }],
    ["sh1106", 128, 64, undefined, { offset: [2, 0], scale: 1, hz: 3_906_250 }],
  ])("for an %s of %ix%i turned by %s", (controller, width, height, rotation, plan) => {
    const panel = { controller, width, height, rotation }
    expect(boardWith({ panel, spi: { backlight: undefined } }).plan).toMatchObject(plan)
  })

  it("can be overridden", () => {
    const panel = { scale: 2, madctl: "0x70", offset: [3, 0], invert: false }
    const board = boardWith({ panel, spi: { hz: 62_500_000, block: 0, mode: 3, cs: undefined } })
    expect(board.plan).toEqual({ ...panel, madctl: 0x70, hz: 62_500_000, spiMode: 3 })
    expect(board.cautions.join()).toContain("above the 15150000")
  })

  it("mirrors left and right as the player sees them", () => {
    const madctlAt = (rotation) => boardWith({ panel: { mirror: true, rotation } }).plan.madctl
    expect([madctlAt(0), madctlAt(90)]).toEqual([0x40, 0xe0])
  })

  it("does not dim a backlight that shares the buzzer's PWM", () => {
    const board = boardWith({ spi: { backlight: 14 } })
    expect([board.dimsBacklight, boardWith({}).dimsBacklight]).toEqual([false, true])
    expect(board.cautions.join()).toContain("cannot be dimmed")
  })
})
