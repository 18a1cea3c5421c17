import { describe, expect, it } from "vitest"
import { SH1106, SSD1306 } from "../../../sim/panel/controllers"
import { OledModel } from "../../../sim/panel/oled-model"
import { WIRINGS } from "../../../sim/panel/wiring"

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

  it("keeps an SSD1306's pump running when its current's source is chosen", () => {
    const oled = drive(SSD1306, ["00 8d 14 ad 30 af"])
    expect([oled.faults, oled.isLit()]).toEqual([[], true])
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
