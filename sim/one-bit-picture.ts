import { SCREEN_WIDTH_PX } from "../hal/handheld"
import { shadeOf } from "../hal/one-bit"
import { type Frame, inkAt, type Picture, pictureOf } from "./picture"

/** The frame as an OLED should show it. */
export function oneBitPictureOf(frame: Frame): Picture {
  const palette = Buffer.from(frame.palette)
  const picture = pictureOf(frame)
  const rgb = picture.rgb.map((_, index) => {
    const [x, y] = [index % SCREEN_WIDTH_PX, Math.floor(index / SCREEN_WIDTH_PX)]
    return (shadeOf(palette, inkAt(frame, x, y)) >> ((x + y) & 1)) & 1 ? 0xffffff : 0
  })
  return { ...picture, rgb }
}
