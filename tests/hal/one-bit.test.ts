import { expect, it } from "vitest"
import { Display } from "../../hal/display"
import { Shade, shadeOf } from "../../hal/one-bit"
import { Glyph } from "../../src/generated/font"
import { Ink, SAFE_PALETTE, USUAL_PALETTE } from "../../src/generated/inks"
import { picturesOf, TOUR } from "../support/tour"

const NAMES = Object.keys(Ink).filter((name) => Number.isNaN(Number(name)))
const inksOf = (shade, palette) => NAMES.filter((name) => shadeOf(palette, Ink[name]) === shade)

it("each ink has the same shade in both palettes", () => {
  for (const palette of [USUAL_PALETTE, SAFE_PALETTE]) {
    expect(inksOf(Shade.Dark, palette)).toEqual(["Black", "Soil", "Night", "Slate", "Grass"])
    expect(inksOf(Shade.Checkered, palette)).toEqual(["Hedge", "Leaf"])
  }
})

it("on every screen of the tour, text is lit on dark or dark on lit", async () => {
  const { text } = Display.prototype
  const illegible = new Set()
  let checked = 0
  Display.prototype.text = function (words, x, y, ink) {
    // The ground is just above the text or just before it, where no glyph reaches.
    const grounds = [this.canvas.get(x, y - 1), this.canvas.get(x - 1, y + 2)]
    const isOpposite = (ground) =>
      Math.abs(shadeOf(USUAL_PALETTE, ink) - shadeOf(USUAL_PALETTE, ground)) === Shade.Lit
    if (x > 0 && y > 0 && words.trim()) {
      if (!grounds.some(isOpposite)) illegible.add(`${words}: ${Ink[ink]} on ${Ink[grounds[0]]}`)
      checked++
    }
    return text.call(this, words, x, y, ink)
  }
  try {
    for (const chapter of Object.values(TOUR)) await picturesOf(chapter)
  } finally {
    Display.prototype.text = text
  }
  expect(checked).toBeGreaterThan(500)
  // The title's prompt blinks.
  expect([...illegible]).toEqual([`Press ${Glyph.ButtonA}: Slate on Night`])
})
