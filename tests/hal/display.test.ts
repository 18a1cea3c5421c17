import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { Display } from "../../hal/display"
import { Damage } from "../../hal/handheld"
import { MemoryScreen } from "../../sim/node/memory-handheld"
import { inkAt } from "../../sim/picture"
import { FIRST_SYMBOL, SYMBOL_INKS, FONT } from "../../src/generated/font"
import { Sprite, SPRITES } from "../../src/generated/snake-assets"
import { readFont } from "../../tools/assets/font"
import { fitToFont } from "../../tools/assets/typeset"
import { blankDisplay, sameBytes } from "../support/display"

describe("the display", () => {
  it("brings whatever is drawn to the glass, clipped to the screen", async () => {
    const place = fc.integer({ min: -20, max: 90 })
    const call = fc.tuple(
      fc.constantFrom("fillRect", "drawRect", "sprite", "text", "digits"),
      place,
      place,
      fc.nat(30),
      fc.nat(30),
      fc.nat(15),
    )
    const property = fc.asyncProperty(fc.array(call, { maxLength: 40 }), async (calls) => {
      const display = blankDisplay()
      for (const [kind, x, y, width, height, ink] of calls) {
        if (kind === "sprite") display.sprite(Sprite.Crown, x, y)
        else if (kind === "text") display.text("Égal j", x, y, ink)
        else if (kind === "digits") display.digits(width, 2, x, y, ink)
        else display[kind](x, y, width, height, ink)
      }
      for (let at = 0; at < display.damageEnd; at += Damage.Bytes) {
        const [x, y, width, height] = display.damage.subarray(at)
        expect(x + width <= 80 && y + height <= 64).toBe(true)
      }
      await display.flush()
      expect(sameBytes(display.screen.frame().inks, display.canvas.bytes)).toBe(true)
    })
    await fc.assert(property, { seed: 3 })
  })
})

const hexOf = (bytes) => Buffer.from(bytes).toString("hex")

/** The glass after `method(...args)` on a blank screen. */
async function drawn(method, ...args) {
  const display = new Display(new MemoryScreen(), FONT, SPRITES)
  display[method](...args)
  await display.flush()
  return display.screen.frame()
}

/** Left, top, width and height of what is not blank. */
function boundsOf(frame) {
  const lit = Array.from({ length: 80 * 64 }, (_, at) => [at % 80, Math.floor(at / 80)]).filter(
    ([x, y]) => inkAt(frame, x, y),
  )
  if (!lit.length) return "nothing"
  const [xs, ys] = [0, 1].map((axis) => lit.map((point) => point[axis]))
  const [left, top] = [Math.min(...xs), Math.min(...ys)]
  return [left, top, Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top]
}

describe("a drawing call", () => {
  it.each([
    ["fillRect", [79.5, 20, 4, 4, 1], [79, 20, 1, 4]],
    ["fillRect", [3.25, 20, 4, 4, 1], [3, 20, 4, 4]],
    ["fillRect", [70, 60, Infinity, 2 ** 31, 1], [70, 60, 10, 4]],
    ["fillRect", [-1e6, 5, 1e6 + 3, 1.9, 1], [0, 5, 3, 1]],
    ["fillRect", [2 ** 32 + 5, 5, 4, 4, 1], "nothing"],
    ["fillRect", [Infinity, 5, 4, 4, 1], "nothing"],
    ["fillRect", [NaN, 5, 4, 4, 1], "nothing"],
    ["fillRect", [5, 5, NaN, 4, 1], "nothing"],
    ["fillRect", [9, 9, -4, -4, 1], "nothing"],
    ["drawRect", [1.5, 1.5, 3.5, 3.5, 1], [1, 1, 3, 3]],
    ["drawRect", [9, 9, 0.5, 4, 1], "nothing"],
    ["dot", [79, -1, 1], [79, 0, 1, 1]],
    ["sprite", [-1, 5, 5], "nothing"],
    ["sprite", [9999, 5, 5], "nothing"],
    ["stamp", [NaN, 5, 5], "nothing"],
    ["digits", [8, Infinity, 0, 5, 1], [0, 5, 79, 5]],
    ["text", ["A", 2 ** 32, 5, 1], "nothing"],
  ])("%s of %o covers %o", async (method, args, bounds) => {
    expect(boundsOf(await drawn(method, ...args))).toEqual(bounds)
  })

  it.each([
    [
      ["sprite", Sprite.Crown + 0.5, 30.5, 20.75],
      ["sprite", Sprite.Crown, 30, 20],
    ],
    [
      ["stamp", Sprite.Apple, 78.5, -1.5],
      ["sprite", Sprite.Apple, 78, -1],
    ],
    [
      ["text", "Hi", -0.5, 1.5, 0x73],
      ["text", "Hi", 0, 1, 3],
    ],
    [
      ["digits", 42.9, 3.5, 5.5, 1.5, -1],
      ["text", "042", 5, 1, 15],
    ],
    [
      ["digits", 2147483647, 10, 5, 5, 1],
      ["text", "2147483647", 5, 5, 1],
    ],
    [
      ["digits", -7, 2, 5, 5, 1],
      ["text", "00", 5, 5, 1],
    ],
  ])("%o looks like %o", async (wild, plain) => {
    const frame = await drawn(...wild)
    expect(boundsOf(frame)).not.toBe("nothing")
    expect(frame).toEqual(await drawn(...plain))
  })
})

describe("a character outside the font", () => {
  it.each([
    ["œuf", "oeuf"],
    ["It’s “5 €”…", 'It\'s "5 EUR"...'],
    ["Straße ñ", "Strasse n"],
    ["a😀b", "a?b"],
    ["ЖĀŁ", "???"],
    ["a\tb\u00a0c", "a b c"],
  ])("in %o is shown as %o", async (text, shown) => {
    expect(await drawn("text", text, 1, 9, 1)).toEqual(await drawn("text", shown, 1, 9, 1))
    const display = new Display(new MemoryScreen(), FONT, SPRITES)
    expect(display.textWidth(text)).toBe(display.textWidth(shown))
  })

  it("is never shown as another letter", () => {
    const [display, font] = [new Display(new MemoryScreen(), FONT, SPRITES), readFont()]
    const pixelsOf = (text) => {
      display.canvas.bytes.fill(0)
      display.text(text, 0, 2, 1)
      return hexOf(display.canvas.bytes.subarray(0, 16 * 32))
    }
    const unknown = pixelsOf("?")
    const first = FIRST_SYMBOL + SYMBOL_INKS.length
    const wrong = Array.from({ length: 0xd800 - first }, (_, at) => String.fromCharCode(first + at))
      .filter((character) => pixelsOf(character) !== unknown)
      .filter((character) => pixelsOf(character) !== pixelsOf(fitToFont(character, font, () => {})))
    expect(wrong).toEqual([])
  })
})
