import { DamageList } from "./damage-list"
import {
  type Bitmap,
  BLIT_SPAN,
  type BlitArguments,
  DOT_PX,
  INK_COUNT,
  type Screen,
  SCREEN_HEIGHT_PX,
  SCREEN_WIDTH_PX,
  StampKey,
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
const MAX_STAMPS = 8

/** Draws on a screen, and sends only what has changed. */
export class Display {
  /** Draw on it directly only inside a patch, where it saves a call. */
  readonly canvas: Bitmap
  private readonly damage: DamageList = new DamageList()
  private readonly stamps: StampPort | undefined
  private stampCount = 0
  private readonly stampEntries: number[] = []
  private sprites: SpriteSheet
  private readonly spriteBlit: BlitArguments
  private readonly font: SpriteSheet

  constructor(
    readonly screen: Screen,
    font: Buffer,
    sprites: Buffer,
  ) {
    this.canvas = screen.canvas
    this.stamps = screen.stamps
    this.sprites = new SpriteSheet(screen, sprites, 4)
    // prettier-ignore
    this.spriteBlit = [0, 0, BLIT_SPAN, BLIT_SPAN, screen.canvas, 0, 0, BLIT_SPAN, BLIT_SPAN, true, false]
    this.font = new SpriteSheet(screen, font, 1)
  }

  /** Sprites' ids now refer to this sheet. */
  useSprites(sheet: Buffer): void {
    this.sprites = new SpriteSheet(this.screen, sheet, 4)
    this.forgetStamps()
  }

  clear(ink: number): void {
    this.fillRect(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, ink)
  }

  fillRect(x: number, y: number, width: number, height: number, ink: number): void {
    if (width <= 0 || height <= 0) return
    this.canvas.fillRect(x, y, width, height, ink)
    this.damage.markChanged(x, y, width, height)
  }

  drawRect(x: number, y: number, width: number, height: number, ink: number): void {
    if (width <= 0 || height <= 0) return
    this.fillRect(x, y, width, 1, ink)
    this.fillRect(x, y + height - 1, width, 1, ink)
    this.fillRect(x, y, 1, height, ink)
    this.fillRect(x + width - 1, y, 1, height, ink)
  }

  sprite(id: number, x: number, y: number): void {
    const bitmap = this.drawSprite(id, x, y)
    this.damage.markChanged(x, y, bitmap.width, bitmap.height)
  }

  /**
   * Fills 2x2 pixels, more quickly than `fillRect`. They must be on the screen.
   * @hot
   */
  dot(x: number, y: number, ink: number): void {
    this.canvas.fillRect(x, y, DOT_PX, DOT_PX, ink)
    this.markStamped(StampKey.Dot + ink, x, y, DOT_PX, DOT_PX)
  }

  /**
   * Draws two dots, in order. If they are side by side, they share one window of the panel.
   * @hot
   */
  dotPair(x1: number, y1: number, ink1: number, x2: number, y2: number, ink2: number): void {
    const across = x2 - x1
    const down = y2 - y1
    if (across * across + down * down !== DOT_PX * DOT_PX) {
      this.dot(x1, y1, ink1)
      this.dot(x2, y2, ink2)
      return
    }
    this.canvas.fillRect(x1, y1, DOT_PX, DOT_PX, ink1)
    this.canvas.fillRect(x2, y2, DOT_PX, DOT_PX, ink2)
    const inks = across + down > 0 ? ink1 * INK_COUNT + ink2 : ink2 * INK_COUNT + ink1
    const key = inks + (across ? StampKey.DotsAcross : StampKey.DotsDown)
    const width = across ? 2 * DOT_PX : DOT_PX
    this.markStamped(key, x1 < x2 ? x1 : x2, y1 < y2 ? y1 : y2, width, 3 * DOT_PX - width)
  }

  /**
   * Draws a small opaque sprite more quickly than `sprite` does. It must be on the screen. A board
   * keeps about two dozen of 4x4 pixels ready, and sends any others as `sprite` would.
   * @hot
   */
  stamp(id: number, x: number, y: number): void {
    const bitmap = this.drawSprite(id, x, y)
    this.markStamped(StampKey.Sprite + id, x, y, bitmap.width, bitmap.height)
  }

  bitmapOf(id: number): Bitmap {
    return this.sprites.pictureAt(id)
  }

  /** Does the slow first part of `stamp` ahead of time. */
  prepareStamp(id: number): void {
    const bitmap = this.bitmapOf(id)
    if (this.stamps)
      this.stamps.prepare(StampKey.Sprite + id, bitmap, 0, 0, bitmap.width, bitmap.height)
  }

  /** Frees the memory of the sprites and glyphs opened so far. They reopen as they are drawn. */
  forgetBitmaps(): void {
    this.sprites.closePictures()
    this.font.closePictures()
  }

  /** Makes room for other stamps. */
  forgetStamps(): void {
    if (this.stampCount) this.damage.markChanged(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX)
    this.stampCount = 0
    if (this.stamps) this.stamps.forget()
  }

  /** Draws the set bits of a 1-bit picture. */
  stencil(bitmap: Bitmap, x: number, y: number, ink: number): void {
    this.canvas.drawTransparentImage(bitmap, x, y, ink)
    this.damage.markChanged(x, y, bitmap.width, bitmap.height)
  }

  /**
   * Draws one line of Latin-1 text, and returns the x at which more would follow.
   * @hot
   */
  text(text: string, x: number, y: number, ink: number): number {
    const canvas = this.canvas
    const font = this.font
    const top = y - ACCENT_HEIGHT_PX
    const length = text.length
    let end = x
    for (let index = 0; index < length; index++) {
      const glyph = font.pictureAt((text.charCodeAt(index) & 0xff) - FIRST_CHARACTER)
      canvas.drawTransparentImage(glyph, end, top, ink)
      end += glyph.width + 1
    }
    this.damage.markChanged(x, top, end - x, GLYPH_HEIGHT_PX)
    return end
  }

  textWidth(text: string): number {
    // Above the screen, the glyphs clip away and only their advance remains.
    return this.text(text, 0, -GLYPH_HEIGHT_PX, 0) - 1
  }

  /** Draws the last `count` digits of a number without making a string. */
  digits(value: number, count: number, x: number, y: number, ink: number): void {
    for (let left = x + (count - 1) * DIGIT_PITCH_PX; left >= x; left -= DIGIT_PITCH_PX) {
      const glyph = this.font.pictureAt(ZERO_GLYPH + (value % 10))
      this.canvas.drawTransparentImage(glyph, left, y - ACCENT_HEIGHT_PX, ink)
      value = (value / 10) | 0
    }
    this.damage.markChanged(x, y, count * DIGIT_PITCH_PX, DIGIT_HEIGHT_PX)
  }

  /**
   * Promises that until `endPatch`, drawing changes nothing outside this rectangle. It may still
   * go over other pixels as they are, so a whole scene can be painted to update one corner.
   */
  beginPatch(x: number, y: number, width: number, height: number): void {
    this.damage.markChanged(x, y, width, height)
    this.damage.patchDepth++
  }

  endPatch(): void {
    this.damage.patchDepth--
  }

  /** Sends what has changed. Rectangles go last, since they are read from the finished canvas. */
  async flush(): Promise<void> {
    const damage = this.damage
    if (this.stampCount) {
      await (this.stamps as StampPort).show(this.stampEntries, this.stampCount)
      this.stampCount = 0
    }
    if (damage.usedBytes) {
      await this.screen.show(damage.rectangles, damage.usedBytes)
      damage.usedBytes = 0
    }
  }

  private drawSprite(id: number, x: number, y: number): Bitmap {
    const bitmap = this.bitmapOf(id)
    const blit = this.spriteBlit
    blit[0] = x
    blit[1] = y
    blit[4] = bitmap
    this.canvas.blit(...blit)
    return bitmap
  }

  /**
   * What has just been drawn goes as a stamp if it can, and otherwise as a rectangle.
   * @hot
   */
  private markStamped(key: number, x: number, y: number, width: number, height: number): void {
    const stamps = this.stamps
    const slot =
      stamps &&
      !this.damage.patchDepth &&
      this.stampCount < MAX_STAMPS &&
      (stamps.slots[key] || stamps.prepare(key, this.canvas, x, y, width, height))
    if (slot) this.stampEntries[this.stampCount++] = x | (y << 8) | (slot << 16)
    else this.damage.markChanged(x, y, width, height)
  }
}
