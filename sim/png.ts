import { PNG } from "pngjs"
import { type Picture, rgbaOf } from "./picture"

export function encodePng(picture: Picture, scale: number): Buffer {
  const png = new PNG({ width: picture.widthPx * scale, height: picture.heightPx * scale })
  png.data.set(rgbaOf(picture, scale))
  return PNG.sync.write(png)
}
