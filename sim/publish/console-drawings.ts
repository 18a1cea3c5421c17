// A sketch of each console, with the game on its panel as a board would scale and centre it.
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import type { BoardTarget } from "../../tools/manifest"
import { oneBitPictureOf } from "../one-bit-picture"
import { type Frame, pictureOf } from "../picture"
import { encodePng } from "../png"

type Point = [x: number, y: number]

/** On a sheet of 240 by 170. */
interface Sketch {
  /** Centred on the sheet. */
  body: [width: number, height: number, radius: number, color: string]
  /** The panel's centre, and its width. Its height follows from the board's file. */
  panel: [...Point, width: number]
  controls: string
}

const SHEET = { width: 240, height: 170 }
const [DARK, LIGHT, RED, METAL] = ["#20232c", "#e6edf7", "#d8433c", "#aab4c4"]

const dot = ([x, y]: Point, radius: number, color: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${color}"/>`
const box = ([x, y]: Point, width: number, height: number, radius: number, color: string): string =>
  `<rect x="${x - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" rx="${radius}" fill="${color}"/>`
const round = (at: Point, color: string, radius: number = 7): string =>
  dot([at[0], at[1] + 1.5], radius, "#0006") + dot(at, radius, color)
/** A bare switch, soldered to the board. */
const tactile = (at: Point, color: string = DARK): string =>
  box(at, 14, 14, 2, METAL) + dot(at, 4.5, color)
const cross = (at: Point, color: string): string =>
  box(at, 36, 12, 3, color) + box(at, 12, 36, 3, color) + dot(at, 3, "#0003")
const stick = (at: Point): string => box(at, 22, 22, 5, METAL) + round(at, DARK, 8)
const diamond = ([x, y]: Point, reach: number, draw: (at: Point) => string): string =>
  draw([x, y - reach]) + draw([x - reach, y]) + draw([x + reach, y]) + draw([x, y + reach])
const column = (x: number, ...ys: number[]): string => ys.map((y) => tactile([x, y])).join("")
/** The solder pads of a Pico underneath. */
const pins = (...ys: number[]): string =>
  ys
    .map(
      (y) =>
        `<path d="M30 ${y}h182" stroke="#d9b45b" stroke-width="4" stroke-linecap="round" stroke-dasharray="0 9.5"/>`,
    )
    .join("")

const PLAIN: Sketch = {
  body: [220, 120, 18, "#39496b"],
  panel: [120, 85, 90],
  controls: cross([42, 85], DARK) + round([188, 94], RED) + round([208, 78], RED),
}

const SKETCHES: Partial<Record<string, Sketch>> = {
  picopad: {
    body: [232, 116, 24, "#2b2f3a"],
    panel: [120, 83, 112],
    controls:
      diamond([33, 85], 15, (at) => round(at, LIGHT)) +
      diamond([207, 85], 15, (at) => round(at, "#ffb524")),
  },
  picosystem: {
    body: [228, 108, 14, "#3a3d46"],
    panel: [120, 85, 84],
    controls:
      cross([41, 85], "#15171d") +
      diamond([199, 85], 14, (at) => round(at, "#15171d")) +
      dot([218, 41], 2, "#a5eb52"),
  },
  sprig: {
    body: [232, 118, 44, "#1f8a4c"],
    panel: [120, 82, 100],
    controls: diamond([36, 87], 17, tactile) + diamond([204, 87], 17, tactile),
  },
  "picoboy-color": {
    body: [112, 164, 12, "#2a2d38"],
    panel: [120, 64, 86],
    controls: stick([90, 142]) + tactile([138, 150], RED) + tactile([158, 135], RED),
  },
  "pico-lcd-1.3": {
    body: [212, 112, 6, "#1f5fb0"],
    panel: [120, 85, 86],
    controls: stick([44, 85]) + column(198, 52, 74, 96, 118) + pins(34, 136),
  },
  "pico-lcd-1.14": {
    body: [212, 96, 6, "#1f5fb0"],
    panel: [124, 85, 112],
    controls: stick([39, 85]) + column(205, 69, 101) + pins(43, 127),
  },
  "pico-lcd-0.96": {
    body: [212, 86, 6, "#1f5fb0"],
    panel: [124, 85, 104],
    controls: stick([41, 85]) + column(203, 71, 99) + pins(48, 122),
  },
  "pico-game-boy": {
    body: [108, 164, 10, "#cfd2cc"],
    panel: [120, 55, 80],
    controls: cross([94, 130], DARK) + round([136, 138], "#a3245c") + round([156, 124], "#a3245c"),
  },
  "pico-retrogaming": {
    body: [220, 108, 12, "#b5382f"],
    panel: [122, 79, 92],
    controls: diamond([41, 89], 16, tactile) + tactile([190, 100]) + tactile([211, 80]),
  },
}

/** `frame` is the game's picture. A board that has no sketch of its own gets a plain one. */
export function drawingOf({ id, board }: BoardTarget, frame: Frame): string {
  const { body, panel, controls } = SKETCHES[id] ?? PLAIN
  const [width, height, radius, color] = body
  const centre: Point = [SHEET.width / 2, SHEET.height / 2]
  const [x, y, panelWidth] = panel
  const unitsPerPx = panelWidth / board.panel.width
  const panelHeight = unitsPerPx * board.panel.height
  const [gameWidth, gameHeight] = [SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX].map(
    (sidePx) => sidePx * board.plan.scale * unitsPerPx,
  )
  const png = encodePng(board.isOled ? oneBitPictureOf(frame) : pictureOf(frame), 4)
  return `<svg viewBox="0 0 ${SHEET.width} ${SHEET.height}" aria-hidden="true">
${box([centre[0], centre[1] + 3], width, height, radius, "#0007")}
<g stroke="#fff3">${box(centre, width, height, radius, color)}</g>${controls}
${box([x, y], panelWidth + 4, panelHeight + 4, 2, METAL)}
<g class="panel">${box([x, y], panelWidth, panelHeight, 0, "#000")}</g>
<image x="${x - gameWidth / 2}" y="${y - gameHeight / 2}" width="${gameWidth}" height="${gameHeight}" href="data:image/png;base64,${png.toString("base64")}"/>
</svg>`
}
