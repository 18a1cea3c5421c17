import fc from "fast-check"
import { expect, it } from "vitest"
import { TEXT_WIDTH_PX } from "../../../src/engine/text"
import { readFont } from "../../../tools/assets/font"
import { fitToFont, widthOf, wrap } from "../../../tools/assets/typeset"

const font = readFont()

it("wraps any text to the screen, and loses none of it", () => {
  const property = fc.property(
    fc.stringMatching(/^[a-zéWM ?!:\n]{0,200}$/, { size: "large" }),
    (text) => {
      const lines = wrap(
        fitToFont(text, font, () => {}),
        font,
        TEXT_WIDTH_PX,
      )
      expect(Math.max(...lines.map((line) => widthOf(line, font)))).toBeLessThanOrEqual(
        TEXT_WIDTH_PX,
      )
      expect(lines.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""))
    },
  )
  fc.assert(property, { seed: 5 })
})
