import { describe, expect, it } from "vitest"
import { drawChanges } from "../../../sim/terminal/blocks"

describe("the picture", () => {
  const black = { rgb: new Uint32Array(80 * 64) }
  const withColumn = (...colors) => {
    const rgb = black.rgb.slice()
    colors.forEach((color, line) => (rgb[(3 + line) * 80 + 9] = color))
    return { rgb }
  }
  const draw = (before, after, pixelsPerRow, hasTrueColor = true) =>
    drawChanges(before, after, { pixelsPerRow, hasTrueColor })

  it("redraws only the characters that changed", () => {
    expect(draw(undefined, black, 2).split("▀")).toHaveLength(80 * 32 + 1)
    expect(draw(black, black, 2)).toBe("")
    expect(draw(black, withColumn(0xff8000), 2)).toBe(
      "\x1b[2;10H\x1b[38;2;0;0;0;48;2;255;128;0m▀\x1b[0m",
    )
    expect(draw(black, withColumn(0xff8000), 2, false)).toContain("48;5;208m")
  })

  it("in a low window, takes 22 rows and still shows every pixel of two colours", () => {
    expect(draw(undefined, black, 3).match(/\d+(?=;1H)/g)).toHaveLength(22)
    const columns = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
      draw(black, withColumn(...[1, 2, 4].map((bit) => (bits & bit ? 0xffffff : 0))), 3),
    )
    expect(new Set(columns).size).toBe(8)
    expect(draw(black, withColumn(0x6b3800, 0x00ff84, 0x6b3800), 3)).toContain("0;255;132;48")
  })
})
