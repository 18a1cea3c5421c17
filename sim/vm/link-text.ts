// Text on its way to and from the program, adapted here so that the program needs no code for it.
import { KEYS } from "../../src/engine/keyboard"
import { Glyph } from "../../src/generated/font"
import type { Font } from "../../tools/assets/font"
import { fitToFont } from "../../tools/assets/typeset"

const TYPABLE: Font = new Map([...KEYS, "\b"].map((key) => [key, []]))

/** Spells typed text with the on-screen keyboard's keys, as a castle's answers are: "Œuf" is "oeuf". */
export function asKeys(text: string): string {
  return fitToFont(text.toLowerCase().replace(/[«»]/g, '"'), TYPABLE, () => {})
}

/** Names the font's pictures, such as the A button's. */
export function asWords(spoken: string): string {
  return Object.entries(Glyph).reduce(
    (text, [name, glyph]) => text.replaceAll(glyph, name.replace(/^Button/, "")),
    spoken,
  )
}
