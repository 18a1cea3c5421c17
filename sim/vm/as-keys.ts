import { KEYS } from "../../src/engine/keyboard"
import type { Font } from "../../tools/assets/font"
import { fitToFont } from "../../tools/assets/typeset"

const TYPABLE: Font = new Map([...KEYS, "\b"].map((key) => [key, []]))

/** Spells typed text with the on-screen keyboard's keys, as a castle's answers are: "Œuf" is "oeuf". */
export function asKeys(text: string): string {
  return fitToFont(text.toLowerCase().replace(/[«»]/g, '"'), TYPABLE, () => {})
}
