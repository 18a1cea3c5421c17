import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { sourcesOf } from "../../../tools/boards/entry-point"
import { pinsOf } from "../../../tools/boards/pin-rules"
import { InputError } from "../../../tools/input-error"
import { boardWith, ON_I2C, PLAIN_BOARD } from "../../support/boards"

describe("wiring that cannot work", () => {
  const small = { controller: "st7735", width: 160, height: 128 }
  it.each([
    [
      { spi: { sck: 0, mosi: 1 } },
      ':9: "spi.sck" is 0, which cannot be SCK; 10, 14, 18 or 26 would',
    ],
    [{ spi: { mosi: 11 } }, '"spi.mosi" is 11, which cannot be MOSI of SPI 0; 19 would do'],
    [{ spi: { block: 1 } }, '"spi.sck" is 18, which cannot be SCK of SPI 1; 10, 14 or 26 would do'],
    [{ buzzer: 20 }, '"buzzer" is 20, which is already "spi.dc"; 0, 1, 8 to 16 or 26 to 28 would'],
    [{ buttons: { a: 40 } }, /"buttons.a" is 40, but .* 0 to 29; 0, 1, 6, 8 to 14, 16 or 26 to 28/],
    [{ buttons: { a: 23 } }, 'set "module": "bare"'],
    [{ buzzer: 25 }, 'for its status LED (for a board with no Pico, set "module": "bare")'],
    [{ buttons: { a: "GP6" } }, '"buttons.a" must be a GPIO number'],
    [{ buttons: { left: undefined } }, '"buttons.left" is missing'],
    [{ secondButtons: { up: 2, down: 6, left: 7, right: 8 } }, 'is already "buttons.up"'],
    [{ stick: { x: 26, y: 9 } }, '"stick.y" is 9, which is no analogue input; 27 or 28 would do'],
    [{ battery: { pin: 29, divider: 1 } }, '"battery.divider" leaves over 3.3 V'],
    [{ heldHigh: [17] }, '"heldHigh[0]" is 17, which is already "spi.cs"'],
    [{ heldHigh: [9], heldLow: [8, 9] }, '"heldLow[1]" is 9, which is already "heldHigh.0"'],
    [{ spi: { backlight: undefined, backlightActiveLow: true } }, 'needs a "backlight" pin'],
    [{ panel: { ...small, scale: 3 } }, /"panel.scale" is 3, which needs 240x192 .* would do is 2/],
    [{ panel: { ...small, rotation: 0 } }, /"panel.rotation" .* 90 or 270 would do/],
    [{ panel: { width: 480, height: 320 } }, '"panel.width" puts 480x320'],
    [{ panel: { height: 32 } }, '"panel.height" makes a panel of 240x32'],
    [{ panel: { offset: [1, 0] } }, "the most that would do is [0, 80]"],
    [{ panel: { controller: "st7798" } }, '"panel.controller" must be one of "st7789"'],
    [{ panel: { tuning: ["b7 3"] } }, '"panel.tuning[0]" must be bytes in hex'],
    [{ spi: null }, '"spi" is missing'],
    [{ spi: null, i2c: { sda: 0, scl: 1 } }, '"i2c" is for OLEDs'],
    [{ name: "two\nlines" }, '"name" must be plain text'],
    [{ i2c: { sda: 1, scl: 0 } }, '"i2c.sda" is 1, which cannot be SDA', ON_I2C],
    [
      { i2c: { scl: 11 } },
      "cannot be SCL of I2C 0, where SDA is; 1, 9, 13, 17 or 21 would",
      ON_I2C,
    ],
    [{ i2c: { address: "0x78" } }, '"i2c.address" must be "0x3c" or "0x3d"', ON_I2C],
    [{ panel: { height: 32 } }, "only OLEDs of 128x64", ON_I2C],
  ])("is refused: %j", (changes, message, ...[base]) => {
    expect(() => boardWith(changes, base?.panel && base)).toThrow(message)
  })

  it("is never offered a pin that would not do", () => {
    const keys = ["spi", "buttons"].flatMap((part) =>
      Object.keys(PLAIN_BOARD[part]).map((key) => [part, key]),
    )
    const change = fc.tuple(fc.constantFrom(...keys), fc.integer({ min: -2, max: 33 }))
    const check = ([[part, key], pin]) => {
      const board = { ...PLAIN_BOARD, [part]: { ...PLAIN_BOARD[part], [key]: pin } }
      // Following the advice must lead to a sound board. A new SCK may call for a new MOSI.
      for (let step = 0; step < 3; step++) {
        try {
          const pins = pinsOf(boardWith({}, board))
          return new Set(pins).size === pins.length
        } catch (error) {
          if (!(error instanceof InputError)) throw error
          const [, path, advised] = /"([\w.]+)" is .*; (\d+).* would do/.exec(error.message)
          const [faultyPart, faultyKey] = path.split(".")
          board[faultyPart] = faultyKey ? { ...board[faultyPart], [faultyKey]: +advised } : +advised
        }
      }
      throw new Error("the advice leads nowhere")
    }
    fc.assert(fc.property(change, check), { seed: 15, numRuns: 60 })
  })
})

describe("MISO", () => {
  it.each([16, 0, null, -1])("is taken as %j without a word", (miso) => {
    expect(boardWith({ spi: { miso } }).warnings).toEqual([])
  })

  it.each([
    [20, 'is 20, which is already "spi.dc"'],
    [12, "is 12, which cannot be MISO of SPI 0"],
    [99, "is 99, but the RP2040's GPIO numbers run from 0 to 29"],
    ["GP16", "must be a GPIO number"],
  ])("is only warned of as %j, since such files have always opened", (miso, cause) => {
    const board = boardWith({ spi: { miso } })
    expect(board.warnings).toEqual([expect.stringContaining(`b.json:15: "spi.miso" ${cause};`)])
    expect(sourcesOf(board, "boards/b.ts")).toEqual(sourcesOf(boardWith({}), "boards/b.ts"))
  })
})
