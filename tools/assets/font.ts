import { FIRST_CHARACTER, GLYPH_HEIGHT_PX } from "../../hal/display"
import { readBlocks } from "./asset-file"
import { type Grid, packSheet } from "./sheet"
import { hexLiteral } from "./source-text"

export type Font = Map<string, Grid>

const LAST_CHARACTER = 0xff
const SPACE_WIDTH_PX = 2

export function readFont(): Font {
  const font: Font = new Map([[" ", Array(GLYPH_HEIGHT_PX).fill(Array(SPACE_WIDTH_PX).fill(0))]])
  for (const { heading, rows } of readBlocks("font.txt")) {
    if (rows.length !== GLYPH_HEIGHT_PX)
      throw heading.fail(`a glyph has ${GLYPH_HEIGHT_PX} rows, not ${rows.length}`)
    heading.text.split(/\s+/).forEach((character, column) => {
      if (character.length !== 1 || character.charCodeAt(0) > LAST_CHARACTER) {
        throw heading.fail(`"${character}" is not one Latin-1 character`)
      }
      const widthPx = rows[0].text.split(/\s+/)[column]?.length
      const glyph = rows.map((row) => {
        const pixels = row.text.split(/\s+/)[column] ?? ""
        if (!/^[.#]+$/.test(pixels) || pixels.length !== widthPx) {
          throw row.fail(`the glyph of "${character}" needs rows of equal width, made of . and #`)
        }
        return [...pixels].map((pixel) => Number(pixel === "#"))
      })
      font.set(character, glyph)
    })
  }
  return font
}

export function fontModule(font: Font): string {
  const glyphs = Array.from(
    { length: LAST_CHARACTER + 1 - FIRST_CHARACTER },
    (_, index) => font.get(String.fromCharCode(FIRST_CHARACTER + index)) ?? font.get("?")!,
  )
  return `export const FONT: Buffer = ${hexLiteral(packSheet(glyphs, 1))}\n`
}
