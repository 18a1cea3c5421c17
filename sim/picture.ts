import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../hal/handheld"

export interface Picture {
  widthPx: number
  heightPx: number
  /** 0xRRGGBB, row by row. */
  rgb: Uint32Array
}

/** The screen as the VM holds it. */
export interface Frame {
  /** Four bits a pixel, column by column, the upper pixel of each pair in the low bits. */
  inks: Uint8Array
  /** Red, green and blue for each of the 16 inks. */
  palette: Uint8Array
}

export function inkAt({ inks }: Frame, x: number, y: number): number {
  return (inks[(x * SCREEN_HEIGHT_PX + y) >> 1] >> (4 * (y & 1))) & 15
}

/** The frame as a 16-bit panel shows it, so that every port's picture is the same. */
export function pictureOf(frame: Frame): Picture {
  const colors = Array.from({ length: 16 }, (_, ink) => rgbOf565(rgb565Of(frame.palette, ink)))
  const rgb = new Uint32Array(SCREEN_WIDTH_PX * SCREEN_HEIGHT_PX)
  for (let y = 0; y < SCREEN_HEIGHT_PX; y++) {
    for (let x = 0; x < SCREEN_WIDTH_PX; x++)
      rgb[y * SCREEN_WIDTH_PX + x] = colors[inkAt(frame, x, y)]
  }
  return { widthPx: SCREEN_WIDTH_PX, heightPx: SCREEN_HEIGHT_PX, rgb }
}

export function rgb565Of(palette: Uint8Array, ink: number): number {
  const [red, green, blue] = palette.subarray(3 * ink)
  return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3)
}

export function rgbOf565(color: number): number {
  const widen = (value: number, bits: number): number =>
    (value << (8 - bits)) | (value >> (2 * bits - 8))
  return (widen(color >> 11, 5) << 16) | (widen((color >> 5) & 63, 6) << 8) | widen(color & 31, 5)
}

/** Red, green, blue and alpha bytes, enlarged by a whole number. */
export function rgbaOf(
  { widthPx, heightPx, rgb }: Picture,
  scale: number,
): Uint8ClampedArray<ArrayBuffer> {
  const bytes = new Uint8ClampedArray(4 * widthPx * heightPx * scale * scale)
  const view = new DataView(bytes.buffer)
  let offset = 0
  for (let y = 0; y < heightPx * scale; y++) {
    for (let x = 0; x < widthPx * scale; x++, offset += 4) {
      view.setUint32(
        offset,
        (rgb[Math.floor(y / scale) * widthPx + Math.floor(x / scale)] << 8) | 0xff,
      )
    }
  }
  return bytes
}
