import { describe, expect, it } from "vitest"
import { ILI9341, SH1106, SSD1306, ST7735, ST7789 } from "../../../sim/panel/controllers"
import { OledModel } from "../../../sim/panel/oled-model"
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

describe("the model of an OLED", () => {
  /** Each message is bytes in hex, as they follow the address on I2C. */
  function drive(controller, messages, clockHz = 400_000) {
    const offsetX = (controller.memoryColumns - 128) / 2
    const module = { ...WIRINGS["pico-retrogaming"].panel, offsetX }
    const oled = Object.assign(new OledModel(controller, module, () => 0), { selected: true })
    for (const message of messages) {
      oled.startI2cMessage()
      for (const byte of Buffer.from(message.replaceAll(" ", ""), "hex"))
        oled.receive(byte, clockHz)
    }
    return oled
  }

  it.each([
    ["without the charge pump", SSD1306, ["00 af"]],
    ["0x8d is not among its commands", SH1106, ["00 8d 14"]],
    ["0x20 is not among its commands", SH1106, ["00 20 00"]],
    ["0xad is not among its commands", SSD1306, ["00 ad 8b"]],
    ["while the display is on", SH1106, ["00 af ad 8b"]],
    ["0xae is no control byte", SSD1306, ["ae"]],
    ["in place of the argument of 0x81", SSD1306, ["00 81", "40 00"]],
    ["column 128 is outside memory", SSD1306, ["00 0f 17", "40 00 00"]],
    ["wired alternately", SSD1306, ["00 da 02"]],
    ["above both", SH1106, ["00 e3"], 1e6],
  ])("catches %s", (fault, ...rest) => {
    expect(drive(...rest.slice(0, 3)).faults.join()).toContain(fault)
  })

  it("shows a wrong mirroring or column as a wrong picture", () => {
    const topLeft = (setup, column) => {
      const oled = drive(SH1106, [`00 ${setup} af`, `80 b0 80 ${column} 80 10 40 a6`])
      expect(oled.faults).toEqual([])
      return Array.from({ length: 8 }, (_, y) => (oled.colorAt(0, y) ? "#" : ".")).join("")
    }
    expect(topLeft("a1 c8", "02")).toBe(".##..#.#")
    expect(topLeft("a1 c8 a7", "02")).toBe("#..##.#.")
    for (const wrong of [topLeft("a0 c8", "02"), topLeft("a1 c0", "02"), topLeft("a1 c8", "00")])
      expect(wrong).not.toBe(".##..#.#")
  })
})
