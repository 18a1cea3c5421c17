import {
  type Bitmap,
  BLIT_SPAN,
  type BlitArguments,
  Damage,
  DOT_PX,
  INK_COUNT,
  type Screen,
  SCREEN_HEIGHT_PX,
  SCREEN_WIDTH_PX,
  type StampPort,
} from "./handheld"
import { SpriteSheet } from "./sprite-sheet"

export const FIRST_CHARACTER = 32
export const GLYPH_HEIGHT_PX = 8
export const DIGIT_PITCH_PX = 4
const DIGIT_HEIGHT_PX = 5
/** Text is placed by the top of its capitals. Accents rise above that. */
const ACCENT_HEIGHT_PX = 2
const ZERO_GLYPH = 48 - FIRST_CHARACTER
const MAX_DAMAGE_BYTES = 16 * Damage.Bytes
const MAX_STAMPS = 8

/** Draws on a screen and remembers what changed, so that only that is sent. */
export class Display {
  /** Draw on it directly only inside a patch, where it saves a call. */
  readonly canvas: Bitmap
  private stampCount = 0
  /** Zero inside a patch, and if the port has no use for stamps. */
  private stampLimit: number
  private readonly stampEntries: number[] = []
  private damageEnd = 0
  /** Inside a patch, drawing adds no damage of its own. */
  private patchDepth = 0
  private readonly stamps: StampPort | undefined
  private readonly damage: Buffer = Buffer.alloc(MAX_DAMAGE_BYTES)
  private readonly sprites: SpriteSheet
  private readonly spriteBlit: BlitArguments
  private readonly font: SpriteSheet

  constructor(
    readonly screen: Screen,
    font: Buffer,
    sprites: Buffer,
  ) {
    this.canvas = screen.canvas
    this.stamps = screen.stamps
    this.stampLimit = screen.stamps ? MAX_STAMPS : 0
    this.sprites = new SpriteSheet(screen, sprites, 4)
    // prettier-ignore
    this.spriteBlit = [0, 0, BLIT_SPAN, BLIT_SPAN, screen.canvas, 0, 0, BLIT_SPAN, BLIT_SPAN, true, false]
    this.font = new SpriteSheet(screen, font, 1)
  }

  clear(ink: number): void {
    this.fillRect(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, ink)
  }

  fillRect(x: number, y: number, width: number, height: number, ink: number): void {
    if (width <= 0 || height <= 0) return
    this.canvas.fillRect(x, y, width, height, ink)
    if (!this.patchDepth) this.addDamage(x, y, width, height)
  }

  drawRect(x: number, y: number, width: number, height: number, ink: number): void {
    if (width <= 0 || height <= 0) return
    this.fillRect(x, y, width, 1, ink)
    this.fillRect(x, y + height - 1, width, 1, ink)
    this.fillRect(x, y, 1, height, ink)
    this.fillRect(x + width - 1, y, 1, height, ink)
  }

  sprite(id: number, x: number, y: number): void {
    const bitmap = this.sprites.opened[id] || this.sprites.open(id)
    const blit = this.spriteBlit
    blit[0] = x
    blit[1] = y
    blit[4] = bitmap
    this.canvas.blit(...blit)
    if (!this.patchDepth) this.addDamage(x, y, bitmap.width, bitmap.height)
  }

  /** Fills 2x2 pixels, more quickly than `fillRect`. They must be on the screen. */
  dot(x: number, y: number, ink: number): void {
    this.canvas.fillRect(x, y, DOT_PX, DOT_PX, ink)
    if (this.stampCount < this.stampLimit)
      this.stampEntries[this.stampCount++] = x | (y << 8) | (ink << 16)
    else if (!this.patchDepth) this.addDamage(x, y, DOT_PX, DOT_PX)
  }

  /** Draws two dots, in order, more quickly than two calls would. */
  dotPair(x1: number, y1: number, ink1: number, x2: number, y2: number, ink2: number): void {
    if (this.stampCount || !this.stampLimit) {
      this.dot(x1, y1, ink1)
      this.dot(x2, y2, ink2)
      return
    }
    this.canvas.fillRect(x1, y1, DOT_PX, DOT_PX, ink1)
    this.canvas.fillRect(x2, y2, DOT_PX, DOT_PX, ink2)
    this.stampEntries[0] = x1 | (y1 << 8) | (ink1 << 16)
    this.stampEntries[1] = x2 | (y2 << 8) | (ink2 << 16)
    this.stampCount = 2
  }

  /**
   * Draws a small, square, opaque sprite more quickly than `sprite` does. It must be on the screen.
   * A board keeps each one used in memory, at up to 18 bytes a pixel.
   */
  stamp(id: number, x: number, y: number): void {
    if (this.stampCount >= this.stampLimit) {
      this.sprite(id, x, y)
      return
    }
    const blit = this.spriteBlit
    blit[0] = x
    blit[1] = y
    blit[4] = this.sprites.opened[id] || this.sprites.open(id)
    this.canvas.blit(...blit)
    if (!(this.stamps as StampPort).ready[INK_COUNT + id]) this.prepareStamp(id)
    this.stampEntries[this.stampCount++] = x | (y << 8) | ((INK_COUNT + id) << 16)
  }

  bitmapOf(id: number): Bitmap {
    return this.sprites.opened[id] || this.sprites.open(id)
  }

  /** Does the slow first part of `stamp` ahead of time. */
  prepareStamp(id: number): void {
    const bitmap = this.bitmapOf(id)
    if (this.stamps && !this.stamps.ready[INK_COUNT + id])
      this.stamps.prepare(INK_COUNT + id, bitmap)
  }

  /** Frees the memory of the sprites and glyphs opened so far. They reopen as they are drawn. */
  forgetBitmaps(): void {
    this.sprites.opened = []
    this.font.opened = []
  }

  /** Frees the memory of the stamps used so far. */
  forgetStamps(): void {
    const ready = this.stamps ? this.stamps.ready : []
    for (let key = INK_COUNT; key < ready.length; key++) ready[key] = undefined
  }

  /** Draws the set bits of a 1-bit picture. */
  stencil(bitmap: Bitmap, x: number, y: number, ink: number): void {
    this.canvas.drawTransparentImage(bitmap, x, y, ink)
    if (!this.patchDepth) this.addDamage(x, y, bitmap.width, bitmap.height)
  }

  /** Draws one line of Latin-1 text, and returns the x at which more would follow. */
  text(text: string, x: number, y: number, ink: number): number {
    const canvas = this.canvas
    const glyphs = this.font.opened
    const top = y - ACCENT_HEIGHT_PX
    const length = text.length
    let end = x
    for (let index = 0; index < length; index++) {
      const id = (text.charCodeAt(index) & 0xff) - FIRST_CHARACTER
      const glyph = glyphs[id] || this.font.open(Math.max(id, 0))
      canvas.drawTransparentImage(glyph, end, top, ink)
      end += glyph.width + 1
    }
    if (!this.patchDepth) this.addDamage(x, top, end - x, GLYPH_HEIGHT_PX)
    return end
  }

  textWidth(text: string): number {
    // Above the screen, the glyphs clip away and only their advance remains.
    return this.text(text, 0, -GLYPH_HEIGHT_PX, 0) - 1
  }

  /** Draws the last `count` digits of a number without making a string. */
  digits(value: number, count: number, x: number, y: number, ink: number): void {
    const glyphs = this.font.opened
    for (let left = x + (count - 1) * DIGIT_PITCH_PX; left >= x; left -= DIGIT_PITCH_PX) {
      const id = ZERO_GLYPH + (value % 10)
      this.canvas.drawTransparentImage(
        glyphs[id] || this.font.open(id),
        left,
        y - ACCENT_HEIGHT_PX,
        ink,
      )
      value = (value / 10) | 0
    }
    if (!this.patchDepth) this.addDamage(x, y, count * DIGIT_PITCH_PX, DIGIT_HEIGHT_PX)
  }

  /**
   * Promises that until `endPatch`, drawing changes nothing outside this rectangle. It may still
   * go over other pixels as they are, so a whole scene can be painted to update one corner.
   */
  beginPatch(x: number, y: number, width: number, height: number): void {
    if (!this.patchDepth) this.addDamage(x, y, width, height)
    this.patchDepth++
    this.stampLimit = 0
  }

  endPatch(): void {
    if (!--this.patchDepth && this.stamps) this.stampLimit = MAX_STAMPS
  }

  /** Sends what has changed. Rectangles go last, since they are read from the finished canvas. */
  async flush(): Promise<void> {
    if (this.stampCount) {
      await (this.stamps as StampPort).show(this.stampEntries, this.stampCount)
      this.stampCount = 0
    }
    if (this.damageEnd) {
      await this.screen.show(this.damage, this.damageEnd)
      this.damageEnd = 0
    }
  }

  private addDamage(x: number, y: number, width: number, height: number): void {
    if ((x | y | (SCREEN_WIDTH_PX - x - width) | (SCREEN_HEIGHT_PX - y - height)) < 0) {
      width = Math.min(x + width, SCREEN_WIDTH_PX) - Math.max(x, 0)
      height = Math.min(y + height, SCREEN_HEIGHT_PX) - Math.max(y, 0)
      x = Math.max(x, 0)
      y = Math.max(y, 0)
    }
    if (width <= 0 || height <= 0) return
    const damage = this.damage
    let at = this.damageEnd
    if (at) {
      // Each rectangle costs the panel a new window, so grow the last one where that is free.
      const last = at - Damage.Bytes
      const left = Math.min(x, damage[last])
      const top = Math.min(y, damage[last + Damage.Y])
      const jointWidth = Math.max(x + width, damage[last] + damage[last + Damage.Width]) - left
      const jointHeight =
        Math.max(y + height, damage[last + Damage.Y] + damage[last + Damage.Height]) - top
      if (
        jointWidth * jointHeight <=
        width * height + damage[last + Damage.Width] * damage[last + Damage.Height]
      ) {
        at = last
        x = left
        y = top
        width = jointWidth
        height = jointHeight
      } else if (at === MAX_DAMAGE_BYTES) {
        this.damageEnd = 0
        this.addDamage(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX)
        return
      }
    }
    damage[at] = x
    damage[at + Damage.Y] = y
    damage[at + Damage.Width] = width
    damage[at + Damage.Height] = height
    this.damageEnd = at + Damage.Bytes
  }
}
