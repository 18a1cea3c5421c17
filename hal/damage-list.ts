import { Damage, SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "./handheld"
import { TAME_SQUARES, whole } from "./whole"

const MAX_BYTES = 16 * Damage.Bytes

/** The rectangles that have changed since the screen was last shown. */
export class DamageList {
  /** A patch is marked whole as it opens, so what is drawn inside it is not. */
  patchDepth = 0
  usedBytes = 0
  readonly rectangles: Buffer = Buffer.alloc(MAX_BYTES)

  /** Takes any numbers, and reads them as `Display` does. */
  markChanged(left: number, top: number, width: number, height: number): void {
    if (this.patchDepth) return
    if (!(left * left + top * top + width * width + height * height < TAME_SQUARES)) {
      left = whole(left)
      top = whole(top)
      width = whole(width)
      height = whole(height)
    }
    let right = (left |= 0) + (width | 0)
    let bottom = (top |= 0) + (height | 0)
    if (left < 0) left = 0
    if (top < 0) top = 0
    if (right > SCREEN_WIDTH_PX) right = SCREEN_WIDTH_PX
    if (bottom > SCREEN_HEIGHT_PX) bottom = SCREEN_HEIGHT_PX
    if (left < right && top < bottom) this.append(left, top, right - left, bottom - top)
  }

  /** Each rectangle costs the panel a window, so the last one grows where that is free, or must. */
  private append(x: number, y: number, width: number, height: number): void {
    const list = this.rectangles
    let at = this.usedBytes
    if (at) {
      const last = at - Damage.Bytes
      const lastX = list[last]
      const lastY = list[last + Damage.Y]
      const lastWidth = list[last + Damage.Width]
      const lastHeight = list[last + Damage.Height]
      const left = Math.min(x, lastX)
      const top = Math.min(y, lastY)
      const jointWidth = Math.max(x + width, lastX + lastWidth) - left
      const jointHeight = Math.max(y + height, lastY + lastHeight) - top
      const separateArea = width * height + lastWidth * lastHeight
      if (jointWidth * jointHeight <= separateArea || at === MAX_BYTES) {
        // One that covers the screen makes all the others needless.
        at = jointWidth * jointHeight === SCREEN_WIDTH_PX * SCREEN_HEIGHT_PX ? 0 : last
        x = left
        y = top
        width = jointWidth
        height = jointHeight
      }
    }
    list[at] = x
    list[at + Damage.Y] = y
    list[at + Damage.Width] = width
    list[at + Damage.Height] = height
    this.usedBytes = at + Damage.Bytes
  }
}
