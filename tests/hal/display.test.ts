import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { Damage } from "../../hal/handheld"
import { Sprite } from "../../src/generated/snake-assets"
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
