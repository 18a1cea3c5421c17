import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import type { Picture } from "../picture"

export const TEXT_ROWS = SCREEN_HEIGHT_PX / 2

/** The escape codes that turn `before` into `after`, two pixels to a character. */
export function drawChanges(
  before: Picture | undefined,
  after: Picture,
  trueColor: boolean,
): string {
  let output = ""
  let lastColors = ""
  for (let row = 0; row < TEXT_ROWS; row++) {
    let cursorColumn = -1
    for (let column = 0; column < SCREEN_WIDTH_PX; column++) {
      const upper = 2 * row * SCREEN_WIDTH_PX + column
      const lower = upper + SCREEN_WIDTH_PX
      if (before?.rgb[upper] === after.rgb[upper] && before.rgb[lower] === after.rgb[lower])
        continue
      if (cursorColumn !== column) output += `\x1b[${row + 1};${column + 1}H`
      const colors = `\x1b[38;${colorCode(after.rgb[upper], trueColor)};48;${colorCode(after.rgb[lower], trueColor)}m`
      output += `${colors === lastColors ? "" : colors}▀`
      lastColors = colors
      cursorColumn = column + 1
    }
  }
  return output && `${output}\x1b[0m`
}

function colorCode(rgb: number, trueColor: boolean): string {
  const channels = [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff]
  if (trueColor) return `2;${channels.join(";")}`
  // The 256-colour cube has the levels 0, 95, 135, 175, 215 and 255.
  const [red, green, blue] = channels.map((value) =>
    value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40)),
  )
  return `5;${16 + 36 * red + 6 * green + blue}`
}
