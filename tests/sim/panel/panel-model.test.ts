import { describe, expect, it } from "vitest"
import { ILI9341, ST7735, ST7789 } from "../../../sim/panel/controllers"
import { PanelModel } from "../../../sim/panel/panel-model"
import { WIRINGS } from "../../../sim/panel/wiring"

describe("the model of a colour panel", () => {
  /** Numbers are waits in milliseconds, and arrays are commands with their bytes. */
  function drive(steps, controller = ST7789, clockHz = 10e6) {
    let timeMs = 0
    const module = { ...WIRINGS.sprig.panel, vendorClockHz: 0 }
    const panel = new PanelModel(controller, module, () => timeMs)
    Object.assign(panel, { selected: true, backlight: 1 })
    panel.holdInReset(true)
    timeMs += 1
    panel.holdInReset(false)
    for (const step of steps) {
      if (typeof step === "number") timeMs += step
      else
        step.forEach((byte, index) =>
          Object.assign(panel, { dataMode: index > 0 }).receive(byte, clockHz),
        )
    }
    return panel
  }
  const awake = [120, [0x11], 120, [0x29]]
  const redCorner = [
    [0x3a, 5],
    [0x2a, 0, 0, 0, 0],
    [0x2b, 0, 0, 0, 0],
    [0x2c, 0xf8, 0],
  ]

  it.each([
    ["too soon after reset", [4, [0x13]]],
    ["within 120 ms of reset", [100, [0x11]]],
    ["too soon after SleepOut", [120, [0x11], 4, [0x29]]],
    ["too soon after SoftReset", [5, [0x01], 100, [0x13]], ST7735],
    ["without selecting 16-bit", [...awake, [0x2c, 0, 0]]],
    ["start 9 is after end 8", [...awake, [0x2a, 0, 9, 0, 8]]],
    ["end 240 is outside memory", [...awake, [0x2a, 0, 0, 0, 240]]],
    ["needs 4 bytes", [...awake, [0x2a, 0, 0], [0x13]]],
    ["above both", awake, ST7735, 40e6],
    ["above both", awake, ILI9341, 12.5e6],
    ["within 120 ms of SleepIn", [...awake, [0x10], 100, [0x11]], ILI9341],
  ])("catches %s", (fault, ...rest) => {
    expect(drive(...rest.slice(0, 3)).faults.join()).toContain(fault)
  })

  it("shows a wrong MADCTL, colour order or inversion as a wrong picture", () => {
    const corner = (...setup) => drive([...awake, ...setup, ...redCorner], ST7735).colorAt(0, 0)
    expect([corner([0x36, 0x60]), corner([0x36, 0x68]), corner([0x36, 0x60], [0x21])]).toEqual([
      0xf800, 0x001f, 0x07ff,
    ])
    expect(corner([0x36, 0xa0])).not.toBe(0xf800)
  })
})
