import {
  FIRST_CHARACTER,
  GLYPH_HEIGHT_PX,
  LAST_CHARACTER,
  RESPELLED_CHARACTERS,
} from "../../hal/display"
import { readInks } from "./art"
import { identifier, type Line, readBlocks } from "./asset-file"
import { type Grid, packSheet } from "./sheet"
import { enumOf, hexLiteral } from "./source-text"
import { fitToFont, type Font } from "./typeset"

export type { Font }

const FIRST_SYMBOL = 0x80
const SPACE_WIDTH_PX = 2

export function readFont(): Font {
  const space: Grid = Array(GLYPH_HEIGHT_PX).fill(Array(SPACE_WIDTH_PX).fill(0))
  const glyphs = readGlyphs("font.txt", (character, heading) => {
    if (character.length === 1 && character.charCodeAt(0) <= LAST_CHARACTER) return character
    throw heading.fail(`"${character}" is not one Latin-1 character`)
  })
  return new Map([[" ", space], ...glyphs])
}

function readGlyphs(
  file: string,
  check: (name: string, heading: Line) => string,
): [string, Grid][] {
  return readBlocks(file).flatMap(({ heading, rows }) => {
    if (rows.length !== GLYPH_HEIGHT_PX)
      throw heading.fail(`a glyph has ${GLYPH_HEIGHT_PX} rows, not ${rows.length}`)
    return heading.text.split(/\s+/).map((name, column): [string, Grid] => {
      const widthPx = rows[0].text.split(/\s+/)[column]?.length
      const glyph = rows.map((row) => {
        const pixels = row.text.split(/\s+/)[column] ?? ""
        if (!/^[.#]+$/.test(pixels) || pixels.length !== widthPx)
          throw row.fail(`the glyph of "${name}" needs rows of equal width, made of . and #`)
        return [...pixels].map((pixel) => Number(pixel === "#"))
      })
      return [check(name, heading), glyph]
    })
  })
}

/** One glyph that looks like the character's nearest spelling. */
function respelled(character: string, font: Font): Grid {
  const [first, ...rest] = [...fitToFont(character, font, () => {})].map((part) => font.get(part)!)
  return first.map((row, y) => [...row, ...rest.flatMap((glyph) => [0, ...glyph[y]])])
}

interface NamedSymbol {
  name: string
  character: string
  /** The name of the ink that a menu gives it. */
  ink: string
  glyph: Grid
}

export function readSymbols(): NamedSymbol[] {
  return readGlyphs("symbols.txt", (label, heading) => {
    identifier(label.split(":")[0], heading)
    return label
  }).map(([label, glyph], index) => {
    const [name, ink = "Yellow"] = label.split(":")
    return { name, ink, glyph, character: String.fromCharCode(FIRST_SYMBOL + index) }
  })
}

/** The font, with the symbols in the place of Latin-1's second set of control codes. */
export function fontModule(font: Font): string {
  const symbols = readSymbols()
  const glyphs = Array.from({ length: LAST_CHARACTER + 1 - FIRST_CHARACTER }, (_, index) => {
    const code = FIRST_CHARACTER + index
    return symbols[code - FIRST_SYMBOL]?.glyph ?? respelled(String.fromCharCode(code), font)
  })
  for (const character of `?${RESPELLED_CHARACTERS}`) glyphs.push(respelled(character, font))
  const names = symbols.map(({ name, character }): [string, string] => [name, character])
  const inks = readInks().map(({ name }) => name)
  return `${enumOf("Glyph", names)}
export const FIRST_SYMBOL = ${FIRST_SYMBOL}
/** By symbol: the ink that a menu gives it. */
export const SYMBOL_INKS: Buffer = ${hexLiteral(symbols.map(({ ink }) => inks.indexOf(ink)))}

export const FONT: Buffer = ${hexLiteral(packSheet(glyphs, 1))}
`
}
