import { readFileSync } from "node:fs"
import { basename } from "node:path"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { WIRINGS } from "../../../sim/panel/wiring"
import { wiringDescribedBy } from "../../../sim/panel/wiring-of-board"
import { jsonSchemaOfBoards } from "../../../tools/boards/board-schema"
import { SCHEMA_PATH, withTestCard } from "../../../tools/boards/board-target"
import { sourcesOf } from "../../../tools/boards/entry-point"
import { pinsOf } from "../../../tools/boards/pin-rules"
import { parseBoard } from "../../../tools/boards/read-board"
import { compile } from "../../../tools/compiler/compile"
import { InputError } from "../../../tools/input-error"
import { readManifest } from "../../../tools/manifest"
import { HOME_BUILT, PLAIN_BOARD, targetOfBoard } from "../../support/boards"
import { ouroboros } from "../../support/command"
import { writeScratch } from "../../support/scratch"

/** The plain board, with some keys of its parts replaced. A part given as null is left out. */
function textWith(changes, base = PLAIN_BOARD) {
  const board = { name: "Test", ...base }
  for (const [key, value] of Object.entries(changes))
    board[key] = value?.constructor === Object ? { ...board[key], ...value } : (value ?? undefined)
  return JSON.stringify(board, null, 2)
}
const boardWith = (...args) => parseBoard("b.json", textWith(...args))
const ON_I2C = HOME_BUILT["sh1106-i2c"]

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
    [{ module: "bare", buzzer: 25 }, "status LED"],
    [{ buttons: { a: "GP6" } }, '"buttons.a" must be a GPIO number'],
    [{ buttons: { left: undefined } }, '"buttons.left" is missing'],
    [{ secondButtons: { up: 2, down: 6, left: 7, right: 8 } }, 'is already "buttons.up"'],
    [{ stick: { x: 26, y: 9 } }, '"stick.y" is 9, which is no analogue input; 27 or 28 would do'],
    [{ battery: { pin: 29, divider: 1 } }, '"battery.divider" leaves over 3.3 V'],
    [{ heldHigh: [17] }, '"heldHigh[0]" is 17, which is already "spi.cs"'],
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

it("no text of a board's file reaches its entry point", () => {
  const text = '`${boom()}` */ "</script>'
  const flashing = { bootloader: text, restore: text }
  const sourcesWith = (changes) => sourcesOf(boardWith(changes), "boards/b.ts")
  expect(sourcesWith({ name: text, flashing })).toEqual(sourcesWith({}))
})

it("an image holds no code of a driver that its board does not use", () => {
  const driversOf = (target) => {
    const { lines } = compile(target.entry, withTestCard(target).sources)
    const used = [...new Set(lines.rows.map(([, file]) => basename(lines.files[file], ".ts")))]
    return used.filter((name) => /stick|battery|second|oled|reset|spi-panel/.test(name)).sort()
  }
  expect(driversOf(targetOfBoard("ili9341-no-reset"))).toEqual(["spi-panel"])
  expect(driversOf(targetOfBoard("st7789-no-cs"))).toEqual(["panel-reset", "spi-panel", "stick"])
  expect(driversOf(targetOfBoard("sh1106-spi-no-cs"))).toEqual(["oled-link", "oled-screen"])
})

it("boards/board.schema.json is what `npm run schema` writes", () => {
  expect(JSON.parse(readFileSync(SCHEMA_PATH, "utf8"))).toEqual(jsonSchemaOfBoards())
})

it("the command shows a file, checks a copy, and refuses a bad one in every build", async () => {
  const shown = (await ouroboros("boards", "--show", "picosystem")).stdout
  expect(readFileSync(new URL(JSON.parse(shown).$schema), "utf8")).toContain('"secondButtons"')
  const checked = await ouroboros("check", writeScratch("mine.JSON", shown), "--json")
  expect(JSON.parse(checked.stdout)).toMatchObject({ scale: 3, block: 0, madctl: 0 })
  const bad = writeScratch("bad.json", textWith({ spi: { sck: 0, mosi: 1 } }))
  for (const args of [["check"], ["build", "--bytecode-only", "--board"], ["flash", "--board"]]) {
    expect(await ouroboros(...args, bad)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^ouroboros: .*bad\.json:9: "spi.sck" is 0.*\n$/),
    })
  }
})
