// Draws the screen in block characters. A character has two colours, and covers one column of two
// pixels, or of three in a low window.
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import type { Picture } from "../picture"

export interface BlockStyle {
  pixelsPerRow: 2 | 3
  hasTrueColor: boolean
}

type Block = [character: string, foreground: number, background: number]

export function textRows(pixelsPerRow: number): number {
  return Math.ceil(SCREEN_HEIGHT_PX / pixelsPerRow)
}

/** The escape codes that turn `before` into `after`. */
export function drawChanges(
  before: Picture | undefined,
  after: Picture,
  style: BlockStyle,
): string {
  const { pixelsPerRow, hasTrueColor } = style
  let output = ""
  let lastColors = ""
  for (let row = 0; row < textRows(pixelsPerRow); row++) {
    let cursorColumn = -1
    const lines = Array.from({ length: pixelsPerRow }, (_, line) =>
      Math.min(row * pixelsPerRow + line, SCREEN_HEIGHT_PX - 1),
    )
    for (let column = 0; column < SCREEN_WIDTH_PX; column++) {
      const places = lines.map((line) => line * SCREEN_WIDTH_PX + column)
      if (places.every((place) => before?.rgb[place] === after.rgb[place])) continue
      if (cursorColumn !== column) output += `\x1b[${row + 1};${column + 1}H`
      const [character, foreground, background] = blockOf(places.map((place) => after.rgb[place]))
      const colors = `\x1b[38;${colorCode(foreground, hasTrueColor)};48;${colorCode(background, hasTrueColor)}m`
      output += (colors === lastColors ? "" : colors) + character
      lastColors = colors
      cursorColumn = column + 1
    }
  }
  return output && `${output}\x1b[0m`
}

/** Unicode has exact thirds too, but many fonts lack them. Of three colours, the nearest two merge. */
function blockOf([top, middle, bottom]: number[]): Block {
  if (bottom === undefined) return ["▀", top, middle]
  if (top === middle && middle === bottom) return [" ", top, top]
  const [upperGap, lowerGap] = [distance(top, middle), distance(middle, bottom)]
  const outerGap = distance(top, bottom)
  if (upperGap <= Math.min(lowerGap, outerGap)) return ["▃", bottom, brighter(top, middle)]
  if (lowerGap <= outerGap) return ["▅", brighter(middle, bottom), top]
  return ["■", middle, brighter(top, bottom)]
}

/** Things are brighter than the ground, so this loses none of them. */
function brighter(a: number, b: number): number {
  return distance(a, 0) > distance(b, 0) ? a : b
}

function distance(a: number, b: number): number {
  const others = channelsOf(b)
  return Math.hypot(...channelsOf(a).map((value, index) => value - others[index]))
}

function channelsOf(rgb: number): number[] {
  return [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff]
}

function colorCode(rgb: number, hasTrueColor: boolean): string {
  if (hasTrueColor) return `2;${channelsOf(rgb).join(";")}`
  // The 256-colour cube has the levels 0, 95, 135, 175, 215 and 255.
  const [red, green, blue] = channelsOf(rgb).map((value) =>
    value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40)),
  )
  return `5;${16 + 36 * red + 6 * green + blue}`
}
