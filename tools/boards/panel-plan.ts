// Works out what a board file leaves unsaid about its panel, and refuses what cannot be.
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import type { BoardFile } from "./board-schema"
import { CONTROLLERS } from "./controllers"
import type { Refuse } from "./pin-rules"

export interface PanelPlan {
  scale: number
  /** An OLED has no such register, but the same two bits say how it is mirrored. */
  madctl: number
  offset: [x: number, y: number]
  invert: boolean
  hz: number
  /** Bytes always go in mode 0. With 3, SCK is high while the panel is reset. */
  spiMode: 0 | 3
}

export enum Madctl {
  MirrorRows = 0x80,
  MirrorColumns = 0x40,
  SwapAxes = 0x20,
  Bgr = 0x08,
}

const MADCTL_BY_ROTATION = { 0: 0x00, 90: 0x60, 180: 0xc0, 270: 0xa0 }
const MAX_SCALE = 3
const SYSTEM_HZ = 125_000_000
export const MAX_I2C_HZ = 400_000
const OLED_SIZE = { width: 128, height: 64 }

export function planPanel(file: BoardFile, refuse: Refuse): PanelPlan {
  const { panel, spi, i2c } = file
  const facts = CONTROLLERS[panel.controller]
  if (spi && i2c) refuse(["i2c"], 'cannot stand beside "spi": keep the one that the panel is on')
  if (i2c && !facts.isOled) refuse(["i2c"], `is for OLEDs; an ${panel.controller} needs "spi"`)
  if (!spi && !i2c) refuse(["spi"], `is missing${facts.isOled ? '; give it or "i2c"' : ""}`)
  if (i2c && i2c.address !== 0x3c && i2c.address !== 0x3d)
    refuse(["i2c", "address"], 'must be "0x3c" or "0x3d", which modules may print as 0x78 and 0x7A')
  if (facts.isOled) checkOled(panel, refuse)
  const scale = scaleOf(panel, refuse)
  const madctl = panel.madctl ?? madctlOf(panel)
  // Modules that bring out no CS are known to want a clock that starts high. Raising it counts as a
  // bit, which only a reset afterwards takes back.
  const startsHigh = panel.controller === "st7789" && spi?.cs === undefined
  if (spi?.mode === 3 && (spi.cs !== undefined || spi.reset === undefined))
    refuse(["spi", "mode"], 'is 3, which is for a panel with "reset" and no "cs"; 0 would do')
  return {
    scale,
    madctl,
    offset: offsetOf(panel, madctl, refuse),
    invert: panel.invert ?? facts.invert ?? false,
    hz: i2c ? (i2c.hz ?? MAX_I2C_HZ) : (spi?.hz ?? fastestClockUpTo(facts.maxSpiHz)),
    spiMode: spi?.mode ?? (startsHigh && spi?.reset !== undefined ? 3 : 0),
  }
}

/** The chip divides its own clock by an even number. The SDK lets a fraction of a hertz pass. */
export function fastestClockUpTo(hz: number): number {
  return Math.ceil(SYSTEM_HZ / (2 * (Math.floor(SYSTEM_HZ / (hz + 1) / 2) + 1)))
}

type Panel = BoardFile["panel"]

function checkOled(panel: Panel, refuse: Refuse): void {
  for (const side of ["width", "height"] as const) {
    if (panel[side] !== OLED_SIZE[side])
      refuse(["panel", side], `is ${panel[side]}, but only OLEDs of 128x64 hold the picture`)
  }
  if (panel.rotation === 90 || panel.rotation === 270)
    refuse(["panel", "rotation"], `is ${panel.rotation}, but an OLED turns only by 0 or 180`)
  if (panel.madctl !== undefined)
    refuse(["panel", "madctl"], 'is not a register of an OLED; use "rotation" and "mirror"')
}

function scaleOf({ width, height, scale }: Panel, refuse: Refuse): number {
  const fits = Math.floor(Math.min(width / SCREEN_WIDTH_PX, height / SCREEN_HEIGHT_PX))
  if (fits === 0) {
    refuse(
      ["panel", width < SCREEN_WIDTH_PX ? "width" : "height"],
      `makes a panel of ${width}x${height}, and the picture needs ${SCREEN_WIDTH_PX}x${SCREEN_HEIGHT_PX}`,
    )
  }
  const largest = Math.min(fits, MAX_SCALE)
  if (scale !== undefined && scale > largest) {
    const size = `${scale * SCREEN_WIDTH_PX}x${scale * SCREEN_HEIGHT_PX}`
    const cause = scale > fits ? `needs ${size} of a ${width}x${height} panel` : "the driver lacks"
    refuse(
      ["panel", "scale"],
      `is ${scale}, which ${cause}; the largest that would do is ${largest}`,
    )
  }
  return scale ?? largest
}

function madctlOf({ controller, width, height, rotation, mirror, bgr }: Panel): number {
  const facts = CONTROLLERS[controller]
  const turned = MADCTL_BY_ROTATION[rotation ?? (width > height && !facts.isOled ? 90 : 0)]
  const leftToRight = turned & Madctl.SwapAxes ? Madctl.MirrorRows : Madctl.MirrorColumns
  const colorOrder = (bgr ?? facts.bgr) ? Madctl.Bgr : 0
  return (turned ^ (facts.uprightMadctl ?? 0) ^ (mirror ? leftToRight : 0)) | colorOrder
}

function offsetOf(panel: Panel, madctl: number, refuse: Refuse): [number, number] {
  const { controller, width, height } = panel
  const turn = <Item>([x, y]: [Item, Item]): [Item, Item] =>
    madctl & Madctl.SwapAxes ? [y, x] : [x, y]
  const [roomX, roomY] = turn(CONTROLLERS[controller].memory)
  if (width > roomX || height > roomY) {
    const fitsTurned = width <= roomY && height <= roomX
    const cure = madctl & Madctl.SwapAxes ? "0 or 180" : "90 or 270"
    refuse(
      ["panel", fitsTurned ? turningKey(panel) : width > roomX ? "width" : "height"],
      `puts ${width}x${height} pixels on an ${controller}, which has ${roomX}x${roomY} this way round` +
        (fitsTurned ? `; a rotation of ${cure} would do` : ""),
    )
  }
  const [x, y] = panel.offset ?? turn(usualOffset(controller, turn([width, height]), madctl))
  if (x + width > roomX || y + height > roomY) {
    refuse(
      ["panel", "offset"],
      `puts the glass outside the ${controller}'s memory; the most that would do is [${roomX - width}, ${roomY - height}]`,
    )
  }
  return [x, y]
}

function turningKey(panel: Panel): string {
  return panel.madctl === undefined ? "rotation" : "madctl"
}

/** Glass usually lies in the middle of the memory. Mirroring counts from the memory's far end. */
function usualOffset(
  controller: Panel["controller"],
  [columns, rows]: [number, number],
  madctl: number,
): [number, number] {
  const glass = `${controller} ${columns}x${rows}`
  if (glass === "st7735 128x160") return [0, 0]
  const [memoryColumns, memoryRows] =
    glass === "st7735 128x128" ? [132, 132] : CONTROLLERS[controller].memory
  const [spareColumns, spareRows] = [memoryColumns - columns, memoryRows - rows]
  const left = spareColumns >> 1
  const top = { "st7789 240x240": 0, "st7735 128x128": 1 }[glass] ?? spareRows >> 1
  return [
    madctl & Madctl.MirrorColumns ? spareColumns - left : left,
    madctl & Madctl.MirrorRows ? spareRows - top : top,
  ]
}
