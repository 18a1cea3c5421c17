import { describe, expect, it } from "vitest"
import { Shade, shadeOf } from "../../../../hal/one-bit"
import { Ink, SAFE_PALETTE, USUAL_PALETTE } from "../../../../src/generated/inks"
import { blankDisplay, sameBytes } from "../../../support/display"
import { duelScene, moveBoth } from "../../../support/duels"
import { viewOf } from "../../../support/games"

describe("the picture", () => {
  it.each([
    ["the player follows the rival", ["abcABC."], " ", " "],
    ["the rival follows the player", ["ABCabc."], " ", " "],
    ["each follows the other", ["abc", "CBA"], "D", "U"],
  ])("is a full repaint's, and shows both heads, when %s", (_, rows, first, second) => {
    const [game, display] = [duelScene(rows), blankDisplay()]
    const view = viewOf(game, display, 0)
    view.paint()
    const { tick } = game
    game.tick = () => {
      tick.call(game)
      view.update()
      const fresh = blankDisplay()
      viewOf(game, fresh, 0).paint()
      expect(sameBytes(display.canvas.bytes, fresh.canvas.bytes)).toBe(true)
    }
    moveBoth(game, first, second)
    const inks = new Set(
      Array.from({ length: 80 * 16 }, (_, at) => display.canvas.get(at % 80, 7 + ((at / 80) | 0))),
    )
    expect([game.moves, inks.has(Ink.Yellow), inks.has(Ink.White)]).toEqual([1, true, true])
  })

  it.each([[USUAL_PALETTE], [SAFE_PALETTE]])(
    "on a one-bit panel has one snake solid, and one hollow (%#)",
    (palette) => {
      const shades = [Ink.Lime, Ink.Sky, Ink.Slate].map((ink) => shadeOf(palette, ink))
      expect(shades).toEqual([Shade.Lit, Shade.Lit, Shade.Dark])
    },
  )
})
