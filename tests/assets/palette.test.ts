import { expect, it } from "vitest"
import { rgb565Of } from "../../sim/picture"
import { Ink, SAFE_PALETTE } from "../../src/generated/inks"

it("the colour-blind palette has a blue snake and orange food in every mode", () => {
  const isBlue = (ink) => SAFE_PALETTE[3 * ink + 2] > SAFE_PALETTE[3 * ink]
  expect([Ink.Gold, Ink.Lime, Ink.Mint, Ink.Red].map(isBlue)).toEqual([true, true, false, false])
  expect(rgb565Of(SAFE_PALETTE, Ink.Mint)).toBe(rgb565Of(SAFE_PALETTE, Ink.Red))
})
