// Users' text is fitted to the font and wrapped here, so that the console only has to draw it.
import type { Grid } from "./sheet"

export type Font = Map<string, Grid>

// What fits on a row of a menu, beside the level's number for a maze.
export const MAZE_NAME_WIDTH_PX = 52
export const CASTLE_NAME_WIDTH_PX = 64

// prettier-ignore
const STAND_INS: Record<string, string> = {
  "œ": "oe", "Œ": "OE", "æ": "ae", "Æ": "AE", "ß": "ss", "€": "EUR", "÷": "/",
  "‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "-", "−": "-",
}

export function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "")
}

/** Replaces what the font lacks with its nearest spelling, or with "?", which `onMissing` hears of. */
export function fitToFont(
  text: string,
  font: Font,
  onMissing: (character: string) => void,
): string {
  const fit = (character: string): string => {
    if (character === "\n" || font.has(character)) return character
    if (/\s/.test(character)) return " "
    if (STAND_INS[character]) return STAND_INS[character]
    const plain = withoutAccents(character.normalize("NFKD"))
    if (plain === "...") return plain
    onMissing(character)
    return [...plain].every((part) => font.has(part)) ? plain : "?"
  }
  return [...text.normalize("NFC")].map(fit).join("")
}

export function widthOf(text: string, font: Font): number {
  return [...text].reduce((sum, character) => sum + font.get(character)![0].length + 1, -1)
}

/** Breaks text that fits the font into lines: between words, or inside one too long for a line. */
export function wrap(text: string, font: Font, widthPx: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines = [""]
    // French sets a space before some marks; they still belong with their word.
    for (const word of paragraph.trim().split(/ +(?![ ?!:;»])/)) {
      const joined = `${lines[lines.length - 1]} ${word}`.trimStart()
      if (widthOf(joined, font) <= widthPx) {
        lines[lines.length - 1] = joined
        continue
      }
      if (lines[lines.length - 1]) lines.push("")
      for (const character of word) {
        if (widthOf(lines[lines.length - 1] + character, font) > widthPx) lines.push("")
        lines[lines.length - 1] += character
      }
    }
    return lines
  })
}

/** A name as it fits one row of a menu. `warn` hears if the font cannot show it. */
export function asLabel(
  name: string,
  font: Font,
  widthPx: number,
  warn: (cause: string) => void = () => {},
): string {
  const missing = new Set<string>()
  const start = name.slice(0, widthPx).replaceAll("\n", " ")
  let label = fitToFont(start, font, (character) => missing.add(character))
  while (widthOf(label, font) > widthPx) label = label.slice(0, -1)
  if (missing.size)
    warn(
      `the font lacks ${JSON.stringify([...missing].join(""))}, so the name is shown as "${label}"`,
    )
  return label
}
