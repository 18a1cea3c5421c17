// Packs a cards.txt as src/engine/card.ts reads it. docs/architecture.md has the format.
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import {
  ALL_VARIANTS,
  FIRST_FRAME,
  HEADLINE_HEIGHT_PX,
  PartKind,
  PLACE_BIAS,
} from "../../src/engine/card"
import { type Block, identifier, type Line, readBlocks } from "./asset-file"
import { enumOf, hexLiteral } from "./source-text"

/** What a card may name. */
export interface Names {
  inks: Map<string, number>
  sprites: Map<string, number>
  symbols: Map<string, string>
  tunes: Map<string, string>
}

const MAX_BYTE = 0xff
const TEXT_KINDS = ["text", "centre", "right"]

/** A constant for each card of the file, and an enum for each one that has variants. */
export function cardsSource(file: string, names: Names): string {
  const taken = new Set<string>()
  const sources = readBlocks(file).map((block) => {
    const name = identifier(block.heading.text.split(/\s/)[0], block.heading, taken)
    const variants = wordsAfter("variants", block.heading).map((word) =>
      identifier(word, block.heading),
    )
    const bits = variants.map((variant, at): [string, number] => [variant, 1 << at])
    const bytes = packCard(block, new Map(bits), names)
    const constant = name.replace(/\B[A-Z]/g, "_$&").toUpperCase()
    return `export const ${constant}: Buffer = ${hexLiteral(bytes)}\n${bits.length ? enumOf(name, bits) : ""}`
  })
  return sources.join("\n")
}

function packCard({ heading, rows }: Block, variants: Map<string, number>, names: Names): number[] {
  const [frames = 1] = numbersAfter("frames", heading)
  const [loop] = numbersAfter("loop", heading)
  const area = numbersAfter("area", heading)
  const head = [FIRST_FRAME + frames - 1, loop === undefined ? 0 : FIRST_FRAME + loop]
  const groups: Block[] = []
  for (const row of rows) {
    const isHeading = row.text.startsWith("@")
    if (isHeading || groups.length === 0)
      groups.push({ heading: isHeading ? row : { ...row, text: "" }, rows: [] })
    if (!isHeading) groups.at(-1)!.rows.push(row)
  }
  return [
    ...asBytes(
      [...head, ...(area.length ? area : [0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX])],
      heading,
    ),
    ...groups.flatMap((group) => packGroup(group, variants, names)),
  ]
}

function packGroup(
  { heading, rows }: Block,
  variants: Map<string, number>,
  names: Names,
): number[] {
  const only = wordsAfter("only", heading).map((word) => lookUp(variants, word, "variant", heading))
  const [first, last] = numbersAfter("frames", heading)
  const [stepX = 0, stepY = 0] = numbersAfter("step", heading)
  const [copies = 0] = numbersAfter("copies", heading)
  const settings = [
    only.reduce((mask, bit) => mask | bit, 0) || ALL_VARIANTS,
    first === undefined ? 0 : FIRST_FRAME + first,
    last === undefined ? MAX_BYTE : FIRST_FRAME + last,
    PLACE_BIAS + stepX,
    PLACE_BIAS + stepY,
    copies,
  ]
  return counted([...settings, ...rows.flatMap((row) => packParts(row, names))], heading)
}

function packParts(row: Line, names: Names): number[] {
  const [, start, quoted = ""] = /^([^"]*)(?:"(.*)")?/.exec(row.text)!
  const [command, ...words] = start.trim().split(/\s+/)
  const [x, y, width, height] = words.map(Number)
  const ink = (at: number): number => lookUp(names.inks, words[at], "ink", row)
  const part = (kind: PartKind, left: number, top: number, ...rest: number[]): number[] =>
    counted([kind, PLACE_BIAS + left, PLACE_BIAS + top, ...rest], row)
  const text = bytesOfText(quoted, names, row)
  if (TEXT_KINDS.includes(command)) return part(TEXT_KINDS.indexOf(command), x, y, ink(2), ...text)
  switch (command) {
    case "fill":
      return part(PartKind.Fill, x, y, ink(4), width, height)
    case "sprite": {
      const [name, later = 0] = words[2]?.split("+") ?? []
      return part(PartKind.Sprite, x, y, lookUp(names.sprites, name, "sprite", row) + Number(later))
    }
    case "headline":
      // It is printed in the bottom right quarter of its band, which is then enlarged.
      return [
        ...part(
          PartKind.TextCentred,
          0.75 * SCREEN_WIDTH_PX,
          x + HEADLINE_HEIGHT_PX / 2 + 1,
          ink(1),
          ...text,
        ),
        ...part(PartKind.Headline, 0, x, 0),
      ]
    case "tint":
      if (!/^(?:[0-9a-f]{6} ){4}$/i.test(`${words.join(" ")} `))
        throw row.fail("a tint is four colours such as ffaa00")
      return part(PartKind.Tint, 0, 0, 0, ...Buffer.from(words.join(""), "hex"))
    case "tune":
      return part(
        PartKind.Tune,
        0,
        0,
        0,
        ...Buffer.from(lookUp(names.tunes, words[0], "tune", row)),
      )
  }
  throw row.fail(`unknown command "${command}"`)
}

/** "$1" is the first value, and "{Up}" a symbol. */
function bytesOfText(quoted: string, { symbols }: Names, row: Line): number[] {
  if (/^\$[1-9]$/.test(quoted)) return [Number(quoted[1])]
  const text = quoted.replace(/\{(\w+)\}/g, (_, name) => lookUp(symbols, name, "symbol", row))
  return [...Buffer.from(text)]
}

function lookUp<Value>(table: Map<string, Value>, name: string, kind: string, line: Line): Value {
  if (!table.has(name)) throw line.fail(`no ${kind} is called "${name ?? ""}"`)
  return table.get(name)!
}

/** The words of a heading from a keyword up to the next one. */
function wordsAfter(keyword: string, { text }: Line): string[] {
  return new RegExp(`\\b${keyword}((?: +[^a-z ]\\S*)*)`).exec(text)?.[1].match(/\S+/g) ?? []
}

function numbersAfter(keyword: string, heading: Line): number[] {
  return wordsAfter(keyword, heading).map(Number)
}

function counted(bytes: number[], line: Line): number[] {
  return asBytes([bytes.length + 1, ...bytes], line)
}

function asBytes(numbers: number[], line: Line): number[] {
  if (numbers.some((number) => number !== (number & MAX_BYTE)))
    throw line.fail("a number is missing or too large, or the group is too long")
  return numbers
}
