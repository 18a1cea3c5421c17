import { dirname, resolve } from "node:path"
import { PROJECT_ROOT } from "../folders"
import { type Block, identifier, readBlocks, readLines } from "./asset-file"
import { MAX_SIDE_PX, readPngFrames } from "./png-sprite"
import { type Grid, packSheet } from "./sheet"
import { enumOf, hexLiteral } from "./source-text"

const INK_COUNT = 16
/** The compiler's limit on one buffer. */
const MAX_SHEET_BYTES = 0xf000
const OPTIONS = ["turns", "slides", "holds", "halves"]
/** A name; then perhaps a file, whose name may have spaces, and its frames' size; then options. */
const HEADING = /^(\S*)(?:\s+"?(.+\.\w+)"?(?:\s+(\d+)[x×](\d+))?)?(.*)$/is
const SLIDES_PX = [-3, -2, -1, 0, 1, 2, 3]

interface InkDefinition {
  name: string
  letter: string
  usual: string
  safe: string
}

/** The `Sprite` enum and the `SPRITES` sheet of these files. */
export function spritesSource(...files: string[]): string {
  const { names, sheet } = readSprites(files)
  return `${enumOf("Sprite", names)}\nexport const SPRITES: Buffer = ${hexLiteral(sheet)}\n`
}

export function readSprites(files: string[]): { names: [string, number][]; sheet: number[] } {
  const inks = readInks()
  const names: [string, number][] = []
  const taken = new Set<string>()
  const frames: Grid[] = []
  const blocks = files.flatMap((file) => readBlocks(file).map((block) => ({ ...block, file })))
  for (const block of blocks) {
    const [, name, picture, width, height, rest] = HEADING.exec(block.heading.text)!
    const options: string[] = rest.match(/\S+/g) ?? []
    const unknown = options.find((option) => !OPTIONS.includes(option))
    if (unknown) throw block.heading.fail(`unknown option "${unknown}"`)
    names.push([identifier(name, block.heading, taken), frames.length])
    if (picture && block.rows.length > 0)
      throw block.rows[0].fail(`${name} comes from ${picture}, and so has no rows`)
    const folder = dirname(resolve(PROJECT_ROOT, "assets", block.file))
    const grids = picture
      ? readPngFrames(folder, picture, inks, width ? [Number(width), Number(height)] : undefined)
      : [gridOf(block, inks)]
    for (const grid of grids) frames.push(...variantsOf(grid, options))
  }
  const sheet = packSheet(frames, 4)
  if (sheet.length > MAX_SHEET_BYTES)
    throw blocks
      .at(-1)!
      .heading.fail(`the sprites take ${sheet.length} bytes; the limit is ${MAX_SHEET_BYTES}`)
  return { names, sheet }
}

/** The inks and both palettes. */
export function inksModule(): string {
  const inks = readInks()
  const palette = (key: "usual" | "safe"): string =>
    hexLiteral(Buffer.from(inks.map((ink) => ink[key]).join(""), "hex"))
  return [
    enumOf(
      "Ink",
      inks.map(({ name }, index) => [name, index]),
    ),
    `export const USUAL_PALETTE: Buffer = ${palette("usual")}\n`,
    `export const SAFE_PALETTE: Buffer = ${palette("safe")}\n`,
  ].join("\n")
}

export function readInks(): InkDefinition[] {
  const lines = readLines("palette.txt")
  if (lines.length !== INK_COUNT)
    throw lines[lines.length - 1].fail(`${lines.length} inks; need ${INK_COUNT}`)
  return lines.map((line) => {
    const match = /^(\S+)\s+(\S)\s+([0-9a-f]{6})\s+([0-9a-f]{6})$/i.exec(line.text)
    if (!match) throw line.fail("expected a name, a letter and two colours such as ffaa00")
    return { name: identifier(match[1], line), letter: match[2], usual: match[3], safe: match[4] }
  })
}

function gridOf({ heading, rows }: Block, inks: InkDefinition[]): Grid {
  if (rows.length === 0) throw heading.fail("the sprite has no rows")
  if (Math.max(rows.length, rows[0].text.length) > MAX_SIDE_PX)
    throw heading.fail(`a sprite can be at most ${MAX_SIDE_PX} pixels each way`)
  return rows.map((row) => {
    if (row.text.length !== rows[0].text.length)
      throw row.fail("this row is not as wide as the first")
    return [...row.text].map((letter) => {
      const ink = inks.findIndex((candidate) => candidate.letter === letter)
      if (ink < 0) throw row.fail(`no ink has the letter "${letter}"`)
      return ink
    })
  })
}

function variantsOf(grid: Grid, options: string[]): Grid[] {
  const frames: Grid[] = []
  let variants = options.includes("slides") ? SLIDES_PX.map((px) => slidUp(grid, px)) : [grid]
  if (options.includes("holds")) variants = SLIDES_PX.map(() => grid)
  for (let turn = options.includes("turns") ? 4 : 1; turn > 0; turn--) {
    frames.push(...(options.includes("halves") ? variants.flatMap(withHalves) : variants))
    variants = variants.map(turnedRight)
  }
  return frames
}

function slidUp(grid: Grid, px: number): Grid {
  return grid.map((row, y) => grid[y + px] ?? row.map(() => 0))
}

function withHalves(grid: Grid): Grid[] {
  return [grid, grid.slice(0, grid.length / 2), grid.slice(grid.length / 2)]
}

function turnedRight(grid: Grid): Grid {
  return grid[0].map((_, x) => grid.map((row) => row[x]).reverse())
}
