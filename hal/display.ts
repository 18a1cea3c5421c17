import {
  type Bitmap,
  Damage,
  MIXED_INKS,
  type Screen,
  SCREEN_HEIGHT_PX,
  SCREEN_WIDTH_PX,
} from "./handheld"
import { SpriteSheet } from "./sprite-sheet"

export const FIRST_CHARACTER = 32
export const GLYPH_HEIGHT_PX = 8
export const DIGIT_PITCH_PX = 4
/** Text is placed by the top of its capitals. Accents rise above that. */
const ACCENT_HEIGHT_PX = 2
const ZERO_GLYPH = 48 - FIRST_CHARACTER
const MAX_DAMAGE_BYTES = 16 * Damage.Bytes

/** Draws on a screen and remembers which rectangles changed, so that only those are sent. */
export class Display {
  private readonly canvas: Bitmap
  /** Inside a patch, drawing adds no damage of its own. */
  private patchDepth = 0
  private damageEnd = 0
  private readonly damage: Buffer = Buffer.alloc(MAX_DAMAGE_BYTES)
  private readonly sprites: SpriteSheet
  private readonly font: SpriteSheet

  constructor(
    readonly screen: Screen,
    font: Buffer,
    sprites: Buffer,
  ) {
    this.canvas = screen.canvas
    this.sprites = new SpriteSheet(screen, sprites, 4)
    this.font = new SpriteSheet(screen, font, 1)
  }

  clear(ink: number): void {
    this.fillRect(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, ink)
  }

  fillRect(x: number, y: number, width: number, height: number, ink: number): void {
    if (width <= 0 || height <= 0) return
    this.canvas.fillRect(x, y, width, height, ink)
    if (!this.patchDepth) this.addDamage(x, y, width, height, ink)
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
    this.canvas.drawTransparentImage(bitmap, x, y)
    if (!this.patchDepth) this.addDamage(x, y, bitmap.width, bitmap.height, MIXED_INKS)
  }

  /** Draws the set bits of a 1-bit picture. */
  stencil(bitmap: Bitmap, x: number, y: number, ink: number): void {
    this.canvas.drawTransparentImage(bitmap, x, y, ink)
    if (!this.patchDepth) this.addDamage(x, y, bitmap.width, bitmap.height, MIXED_INKS)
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
    if (!this.patchDepth) this.addDamage(x, top, end - x, GLYPH_HEIGHT_PX, MIXED_INKS)
    return end
  }

  textWidth(text: string): number {
    // Above the screen, the glyphs clip away and only their advance remains.
    return this.text(text, 0, -GLYPH_HEIGHT_PX, 0) - 1
  }

  /** Draws the last `count` digits of a number without making a string. */
  digits(value: number, count: number, x: number, y: number, ink: number): void {
    for (let left = x + (count - 1) * DIGIT_PITCH_PX; left >= x; left -= DIGIT_PITCH_PX) {
      const tens = (value / 10) | 0
      const id = ZERO_GLYPH + value - 10 * tens
      this.stencil(this.font.opened[id] || this.font.open(id), left, y - ACCENT_HEIGHT_PX, ink)
      value = tens
    }
  }

  /**
   * Promises that until `endPatch`, drawing changes nothing outside this rectangle. It may still
   * go over other pixels as they are, so a whole scene can be painted to update one corner.
   */
  beginPatch(x: number, y: number, width: number, height: number): void {
    if (!this.patchDepth) this.addDamage(x, y, width, height, MIXED_INKS)
    this.patchDepth++
  }

  endPatch(): void {
    this.patchDepth--
  }

  /** Sends what has changed since the last flush. */
  async flush(): Promise<void> {
    const end = this.damageEnd
    if (!end) return
    this.damageEnd = 0
    await this.screen.show(this.damage, end)
  }

  private addDamage(x: number, y: number, width: number, height: number, ink: number): void {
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
        ink = MIXED_INKS
      } else if (at === MAX_DAMAGE_BYTES) {
        this.damageEnd = 0
        this.addDamage(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, MIXED_INKS)
        return
      }
    }
    damage[at] = x
    damage[at + Damage.Y] = y
    damage[at + Damage.Width] = width
    damage[at + Damage.Height] = height
    damage[at + Damage.Ink] = ink
    this.damageEnd = at + Damage.Bytes
  }
}
