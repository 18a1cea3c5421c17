// Sprites from a PNG file that a heading names, as in "= Walk walk.png 8x8".
import { existsSync } from "node:fs"
import { basename, dirname, resolve } from "node:path"
import { PNG } from "pngjs"
import { listFolder, MEGABYTE, readBytes } from "../files"
import { InputError, messageOf } from "../input-error"
import { orElse } from "../or-else"
import type { Grid } from "./sheet"

export interface NamedColor {
  name: string
  /** Six hex digits. */
  usual: string
}

export const MAX_SIDE_PX = 255
/** Twice the bytes of a full sheet. */
const MAX_PICTURE_PX = 122_880
const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1")
const OPAQUE = 255

/** A picture's frames, in reading order. With no `frameSize`, the whole is one frame. */
export function readPngFrames(
  folder: string,
  name: string,
  inks: NamedColor[],
  frameSize?: [widthPx: number, heightPx: number],
): Grid[] {
  const path = findFile(resolve(folder, name.replaceAll("\\", "/")))
  const fail = (cause: string): InputError => new InputError(`${path}: ${cause}`)
  const file = readBytes(path, MEGABYTE)
  if (file.length < SIGNATURE.length + 8 || !SIGNATURE.equals(file.subarray(0, SIGNATURE.length)))
    throw fail("is not a PNG file; export it as one")
  // From the header, so that a huge picture is refused before it is unpacked.
  const [width, height] = [0, 4].map((at) => file.readUInt32BE(SIGNATURE.length + at))
  const [frameWidth, frameHeight] = frameSize ?? [width, height]
  const size = `is ${width}x${height} pixels`
  if (width * height > MAX_PICTURE_PX) throw fail(`${size}; the limit is ${MAX_PICTURE_PX} in all`)
  if (Math.max(frameWidth, frameHeight) > MAX_SIDE_PX)
    throw fail(`${size}, and a sprite can be at most ${MAX_SIDE_PX} each way`)
  if (width % frameWidth !== 0 || height % frameHeight !== 0)
    throw fail(`${size}, which do not divide into frames of ${frameWidth}x${frameHeight}`)

  const grid = gridOf(decode(file, fail), inks, fail)
  const frames: Grid[] = []
  for (let y = 0; y < height; y += frameHeight) {
    for (let x = 0; x < width; x += frameWidth)
      frames.push(grid.slice(y, y + frameHeight).map((row) => row.slice(x, x + frameWidth)))
  }
  return frames
}

/** A name's case counts for nothing, as on the systems where most pictures are drawn. */
function findFile(path: string): string {
  if (existsSync(path)) return path
  const fold = (name: string): string => name.normalize().toLowerCase()
  const names = orElse(() => listFolder(dirname(path)), [])
  const found = names.find((name) => fold(name) === fold(basename(path)))
  return found === undefined ? path : resolve(dirname(path), found)
}

function decode(file: Buffer, fail: (cause: string) => InputError): PNG {
  try {
    return PNG.sync.read(file)
  } catch (error) {
    throw fail(`is damaged or cut short (${messageOf(error)}); save it again`)
  }
}

function gridOf(
  { width, height, data }: PNG,
  inks: NamedColor[],
  fail: (cause: string) => InputError,
): Grid {
  const inkOfColor = new Map(inks.map(({ usual }, ink) => [usual.toLowerCase(), ink]))
  const hasClearPixels = data.some((byte, at) => at % 4 === 3 && byte === 0)
  const inkAt = (x: number, y: number): number => {
    const at = 4 * (y * width + x)
    const [color, alpha] = [data.toString("hex", at, at + 3), data[at + 3]]
    const ink = alpha === 0 ? 0 : inkOfColor.get(color)
    const pixel = `pixel (${x}, ${y})`
    if (alpha !== 0 && alpha !== OPAQUE)
      throw fail(`${pixel} is partly transparent; make it wholly clear or wholly solid`)
    if (ink === undefined)
      throw fail(`${pixel} is #${color}, which is not in the palette; ${nearestInk(color, inks)}`)
    // Beside clear pixels, solid black was meant to show.
    if (ink === 0 && alpha === OPAQUE && hasClearPixels)
      throw fail(`${pixel} is black, which a sprite cannot show; ${nearestInk(color, inks)}`)
    return ink
  }
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => inkAt(x, y)),
  )
}

/** Of those that a sprite can show. */
function nearestInk(color: string, inks: NamedColor[]): string {
  const wanted = Buffer.from(color, "hex")
  const distance = ({ usual }: NamedColor): number =>
    Buffer.from(usual, "hex").reduce((sum, byte, at) => sum + (byte - wanted[at]) ** 2, 0)
  const [nearest] = inks.slice(1).sort((a, b) => distance(a) - distance(b))
  return `the nearest ink is ${nearest.name}, #${nearest.usual}`
}
