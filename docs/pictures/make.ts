// `npm run pictures`: makes the README's pictures from the golden ones and from a replay.
import "../../tools/hex"
import { execFileSync } from "node:child_process"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import type { Picture } from "../../sim/picture"
import { encodePng } from "../../sim/png"
import { readInks } from "../../tools/assets/art"
import { writeWhole } from "../../tools/files"
import { PROJECT_ROOT } from "../../tools/folders"

const GAP_PX = 3
const GAP_COLOR = 0x39496b
const SHOTS = [
  ["menus-title", "menus-main", "classic-play", "arcade-play"],
  ["orchard-start", "maze-play", "portals-play", "maze-end-gold"],
  ["duel-versus", "duel-play", "castle-door", "castle-escaped"],
]
const LETTERS = readInks().map(({ letter }) => letter)

function drawGolden(name: string, sheet: Picture, left: number, top: number): void {
  const text = readFileSync(join(PROJECT_ROOT, `tests/golden/${name}.txt`), "utf8")
  const [paletteHex, ...rows] = text.trim().split("\n")
  const palette = Buffer.from(paletteHex, "hex")
  rows.forEach((row, y) => {
    const colors = [...row].map((letter) => palette.readUIntBE(3 * LETTERS.indexOf(letter), 3))
    sheet.rgb.set(colors, (top + y) * sheet.widthPx + left)
  })
}

function contactSheet(): Picture {
  const [acrossPx, downPx] = [SCREEN_WIDTH_PX + GAP_PX, SCREEN_HEIGHT_PX + GAP_PX]
  const [widthPx, heightPx] = [SHOTS[0].length * acrossPx - GAP_PX, SHOTS.length * downPx - GAP_PX]
  const sheet = { widthPx, heightPx, rgb: new Uint32Array(widthPx * heightPx).fill(GAP_COLOR) }
  SHOTS.forEach((names, row) =>
    names.forEach((name, column) => drawGolden(name, sheet, column * acrossPx, row * downPx)),
  )
  return sheet
}

writeWhole(join(PROJECT_ROOT, "docs/pictures/screens.png"), encodePng(contactSheet(), 3))
const replay = ["replay", "tests/fixtures/arcade.replay.json", "--gif", "docs/pictures/arcade.gif"]
execFileSync(process.execPath, ["bin/ouroboros.js", ...replay], {
  cwd: PROJECT_ROOT,
  stdio: "inherit",
})
