import { expect, it } from "vitest"
import { asKeys, asWords } from "../../../sim/vm/link-text"
import { Glyph } from "../../../src/generated/font"
import { readFont } from "../../../tools/assets/font"
import { asTyped } from "../../../tools/castle/compile-castle"

it("an answer typed as its author wrote it is spelt as the castle holds it", () => {
  const font = readFont()
  for (const answer of [
    ...[...font.keys()].filter((key) => /\P{C}/u.test(key)),
    "Œuf à l’ÉTÉ",
    "e\u0301",
    "STRAßE",
    "3 × 4²",
    "ёж…",
  ])
    expect(asKeys(`a${answer}a`), answer).toBe(asTyped(`a${answer}a`, font))
})

it("the font's pictures are spoken by name", () => {
  expect(asWords(`${Glyph.ButtonB} shows your clues`)).toBe("B shows your clues")
})
