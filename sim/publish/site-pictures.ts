// The site's pictures of the game, which come from its own rules and view.
import { readFont } from "../../tools/assets/font"
import { newGame } from "../../src/snake/game-state"
import { Mode } from "../../src/snake/modes/table"
import { Status } from "../../src/snake/rules/game"
import { PilotKind } from "../../src/snake/rules/setup"
import { paintGame } from "../game-picture"
import { MODES } from "../headless/modes"
import { type Frame, type Picture, pictureOf } from "../picture"
import { encodePng } from "../png"
import { COLORS, EMBLEM, type PixelArt, WORDMARK } from "./brand"

const SAMPLE_SEED = 3
const SAMPLE_LENGTH = 30
/** Enlarged, this is the 1200x630 that link previews ask for. */
const PREVIEW = { widthPx: 200, heightPx: 105, scale: 6 }
const TAGLINE = ["Snake for pocket", "consoles, and for", "your browser"]

/** A game of Arcade that is well under way. */
export function sampleFrame(): Frame {
  const mode = MODES[Mode.Arcade]
  const setup = Object.assign(mode.newSetup(SAMPLE_SEED), { pilot: PilotKind.Autopilot })
  const game = newGame(setup, MODES)
  const session = mode.sessionOf(game, undefined)
  session.consultPilot()
  while (game.status === Status.Playing && game.snake.length < SAMPLE_LENGTH) session.tick()
  return paintGame(game, mode, { label: " " }).frame
}

export function previewPng(): Buffer {
  const { widthPx, heightPx, scale } = PREVIEW
  const rgb = new Uint32Array(widthPx * heightPx).fill(COLORS.n!)
  const fill = (color: number, left: number, top: number, width: number, height: number): void => {
    for (let y = top; y < top + height; y++)
      rgb.fill(color, y * widthPx + left, y * widthPx + left + width)
  }
  const stamp = (art: PixelArt, left: number, top: number, size: number = 1): void =>
    art.forEach((row, y) =>
      [...row].forEach((letter, x) => {
        if (COLORS[letter]) fill(COLORS[letter], left + size * x, top + size * y, size, size)
      }),
    )
  stamp(EMBLEM, 33, 14, 2)
  stamp(WORDMARK, 18, 52)
  TAGLINE.map(letteringOf).forEach((line, at) =>
    stamp(line, 49 - (line[0].length >> 1), 64 + 9 * at),
  )
  fill(COLORS.o!, 100, 15, 90, 74)
  fill(COLORS.o!, 101, 14, 88, 76)
  fill(0, 104, 19, 82, 66)
  const game: Picture = pictureOf(sampleFrame())
  for (let y = 0; y < game.heightPx; y++)
    rgb.set(game.rgb.subarray(y * game.widthPx, (y + 1) * game.widthPx), (20 + y) * widthPx + 105)
  return encodePng({ widthPx, heightPx, rgb }, scale)
}

function letteringOf(text: string): PixelArt {
  const font = readFont()
  const glyphs = [...text].map((character) => font.get(character)!)
  return glyphs[0].map((_, y) =>
    glyphs.map((glyph) => glyph[y].map((isSet) => (isSet ? "w" : ".")).join("")).join("."),
  )
}
