import { DamageList } from "./damage-list"
import { GLYPH_HEIGHT_PX, GlyphLine } from "./glyph-line"
import {
  type Bitmap,
  DOT_PX,
  INK_COUNT,
  type Screen,
  SCREEN_HEIGHT_PX,
  SCREEN_WIDTH_PX,
} from "./handheld"
import { type Flip, paintCircle, paintFlipped, paintLine } from "./shapes"
import { Stamper } from "./stamper"
import { TAME_SQUARES, whole } from "./whole"

export { GLYPH_HEIGHT_PX }
export const FIRST_CHARACTER = 32
export const LAST_CHARACTER = 0xff
/** After Latin-1, the font has "?" and then a respelling of each of these. */
export const RESPELLED_CHARACTERS = "’‘“”–—−…œŒ€"
export const DIGIT_PITCH_PX = 4
/** As many as fit across the screen. */
export const MAX_DIGITS = 20
const DIGIT_HEIGHT_PX = 5
/** Text is placed by the top of its capitals. Accents rise above that. */
const ACCENT_HEIGHT_PX = 2
const SPACE_GLYPH = 0
const ZERO_GLYPH = 48 - FIRST_CHARACTER
const FIRST_RESPELLED_GLYPH = LAST_CHARACTER + 2 - FIRST_CHARACTER
const INK_MASK = INK_COUNT - 1
/** The top six bits of the second half of a UTF-16 pair. */
const LOW_SURROGATE = 0x37

/**
 * Draws on a screen, and sends only what has changed. Every call takes any number: a fraction is
 * dropped, an ink counts modulo 16, and a place, size or sprite that is NaN draws nothing.
 */
export class Display {
  /** The VM's own image. Draw on it directly only inside a patch, where it saves a call. */
  readonly canvas: Bitmap
  /** The colours that the player chose, once `usePalette` has set them. */
  palette!: Buffer
  /** Not 0 while a built-in game's own colours replace two of those. */
  tint?: number
  private readonly damage: DamageList = new DamageList()
  private readonly stamper: Stamper
  private readonly glyphs: GlyphLine

  constructor(
    readonly screen: Screen,
    font: Buffer,
    sprites: Buffer,
  ) {
    this.canvas = screen.canvas
    this.stamper = new Stamper(screen, this.damage)
    this.useSprites(sprites)
    this.glyphs = new GlyphLine(screen, font)
  }

  /** Takes red, green and blue for 16 inks. The console calls it, and a repaint must follow. */
  usePalette(palette: Buffer): void {
    this.tint = 0
    this.screen.setPalette((this.palette = palette))
  }

  /** Sprites' ids now refer to this sheet. */
  useSprites(sheet: Buffer): void {
    if (this.tint) this.usePalette(this.palette)
    this.stamper.sprites.load(sheet)
    this.forgetStamps()
  }

  /** Fills the screen. */
  clear(ink: number): void {
    this.fillRect(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX, ink)
  }

  /** Fills a rectangle from its top left pixel. */
  fillRect(x: number, y: number, width: number, height: number, ink: number): void {
    if (x * x + y * y + width * width + height * height + ink * ink < TAME_SQUARES)
      this.canvas.fillRect(x, y, width, height, ink)
    else this.canvas.fillRect(whole(x), whole(y), whole(width), whole(height), whole(ink))
    if (!this.damage.patchDepth) this.damage.markChanged(x, y, width, height)
  }

  /**
   * Draws the outermost pixels of what `fillRect` would fill.
   * @devsWhenUsed
   */
  drawRect(x: number, y: number, width: number, height: number, ink: number): void {
    if (!(width >= 1 && height >= 1)) return
    this.fillRect(x, y, width, 1, ink)
    this.fillRect(x, whole(y) + whole(height) - 1, width, 1, ink)
    this.fillRect(x, y, 1, height, ink)
    this.fillRect(whole(x) + whole(width) - 1, y, 1, height, ink)
  }

  /**
   * Draws a line, with both its ends. Unless it is level or upright, they must be within 16,000 pixels.
   * @devsWhenUsed
   */
  drawLine(x1: number, y1: number, x2: number, y2: number, ink: number): void {
    paintLine(this.canvas, this.damage, x1, y1, x2, y2, ink)
  }

  /**
   * Fills a circle round the pixel (x, y), `2 * radius + 1` pixels across.
   * @devsWhenUsed
   */
  fillCircle(x: number, y: number, radius: number, ink: number): void {
    paintCircle(this.canvas, this.damage, x, y, radius, ink, true)
  }

  /**
   * Draws the outermost pixels of what `fillCircle` would fill.
   * @devsWhenUsed
   */
  drawCircle(x: number, y: number, radius: number, ink: number): void {
    paintCircle(this.canvas, this.damage, x, y, radius, ink, false)
  }

  /**
   * Like `sprite`, but mirrored. It works on a copy, which takes half a byte a pixel for a moment.
   * @devsWhenUsed
   */
  flippedSprite(id: number, x: number, y: number, flip: Flip): void {
    paintFlipped(this.canvas, this.damage, this.bitmapOf(id), x, y, flip)
  }

  /** Draws a sprite from its top left pixel. An id that is not in the sheet draws nothing. */
  sprite(id: number, x: number, y: number): void {
    // Anything wilder is off the screen or not in the sheet.
    if (!(id * id + x * x + y * y < TAME_SQUARES)) return
    const bitmap = this.stamper.drawSprite(id, x, y)
    if (!this.damage.patchDepth) this.damage.markChanged(x, y, bitmap.width, bitmap.height)
  }

  /**
   * Fills 2x2 pixels, more quickly than `fillRect`.
   * @devsWhenUsed
   */
  dot(x: number, y: number, ink: number): void {
    if (isPlainDot(x, y, ink)) this.stamper.stampDot(x, y, ink)
    else this.fillRect(x, y, DOT_PX, DOT_PX, ink)
  }

  /**
   * Draws two dots, in order. If they are side by side, they share one window of the panel.
   * @devsWhenUsed
   */
  dotPair(x1: number, y1: number, ink1: number, x2: number, y2: number, ink2: number): void {
    if (isPlainDot(x1, y1, ink1) && isPlainDot(x2, y2, ink2))
      this.stamper.stampDots(x1, y1, ink1, x2, y2, ink2)
    else {
      this.dot(x1, y1, ink1)
      this.dot(x2, y2, ink2)
    }
  }

  /**
   * Like `sprite`, but quicker for a small opaque one. A board keeps about two dozen of 4x4 pixels ready.
   * @devsWhenUsed
   */
  stamp(id: number, x: number, y: number): void {
    const sprites = this.stamper.sprites
    if (sprites.isSmallAndOpaque(id)) {
      const bitmap = sprites.pictureAt(id)
      if (liesOnScreen(x, y, bitmap.width, bitmap.height)) return this.stamper.stampSprite(id, x, y)
    }
    this.sprite(id, x, y)
  }

  /** @devsWhenUsed */
  bitmapOf(id: number): Bitmap {
    return this.stamper.sprites.pictureAt(whole(id))
  }

  /**
   * Does the slow first part of `stamp` ahead of time.
   * @devsWhenUsed
   */
  prepareStamp(id: number): void {
    if (this.stamper.sprites.isSmallAndOpaque(id)) this.stamper.prepareSprite(id)
  }

  /** Frees the memory of the sprites opened so far. They reopen as they are drawn. */
  forgetBitmaps(): void {
    this.stamper.sprites.closePictures()
  }

  /** Makes room for other stamps. */
  forgetStamps(): void {
    this.stamper.emptySlots()
  }

  /**
   * Draws the set bits of a 1-bit picture.
   * @devsWhenUsed
   */
  stencil(bitmap: Bitmap, x: number, y: number, ink: number): void {
    this.canvas.drawTransparentImage(bitmap, whole(x), whole(y), whole(ink) & INK_MASK)
    this.damage.markChanged(x, y, bitmap.width, bitmap.height)
  }

  /**
   * Draws one line, and returns the x at which more would follow. What the font lacks is respelled
   * or shown as "?", and a control character is a space.
   * @hot
   */
  text(text: string, x: number, y: number, ink: number): number {
    const top = whole(y) - ACCENT_HEIGHT_PX
    const length = text.length
    let end = (x = whole(x))
    for (let index = 0; index < length; index++) {
      let id = text.charCodeAt(index) - FIRST_CHARACTER
      // One test lets plain letters past both.
      if (id >> 7) {
        if (id < 0) id = SPACE_GLYPH
        else if (id > LAST_CHARACTER - FIRST_CHARACTER) {
          // An emoji is one character on the VM, and two on Node.
          if ((id + FIRST_CHARACTER) >> 10 === LOW_SURROGATE) continue
          id = FIRST_RESPELLED_GLYPH + RESPELLED_CHARACTERS.indexOf(text.charAt(index))
        }
      }
      end += this.glyphs.place(id, end) + 1
    }
    this.glyphs.print(top, ink)
    this.damage.markChanged(x, top, end - x, GLYPH_HEIGHT_PX)
    return end
  }

  textWidth(text: string): number {
    // Above the screen, the glyphs clip away and only their advance remains.
    return this.text(text, 0, -GLYPH_HEIGHT_PX, 0) - 1
  }

  /** Draws the last `count` digits of a number, up to 20, without making a string. Below zero is 0. */
  digits(value: number, count: number, x: number, y: number, ink: number): void {
    if (value !== (value & 0x7fffffff)) value = value > 0 ? whole(value) : 0
    x = whole(x)
    const widthPx = DIGIT_PITCH_PX * Math.min(whole(count), MAX_DIGITS)
    for (let offset = widthPx; offset > 0;) {
      const digit = value % 10
      this.glyphs.place(ZERO_GLYPH + digit, x + (offset -= DIGIT_PITCH_PX))
      // A division that leaves nothing over stays clear of the slow floating point.
      value = (value - digit) / 10
    }
    this.glyphs.print(whole(y) - ACCENT_HEIGHT_PX, ink)
    this.damage.markChanged(x, y, widthPx, DIGIT_HEIGHT_PX)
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
    if (this.stamper.count) await this.stamper.sendStamps()
    if (damage.usedBytes) {
      await this.screen.show(damage.rectangles, damage.usedBytes)
      damage.usedBytes = 0
    }
  }
}

/** For the built-in games' frames. The package's entry points do not offer it. */
export function stamperOf(display: Display): Stamper {
  return display["stamper"]
}

function isPlainDot(x: number, y: number, ink: number): boolean {
  return ink === (ink & INK_MASK) && liesOnScreen(x, y, DOT_PX, DOT_PX)
}

/** On whole pixels, and with no part outside. */
function liesOnScreen(x: number, y: number, width: number, height: number): boolean {
  return (
    x === (x & 0xff) &&
    y === (y & 0xff) &&
    x + width <= SCREEN_WIDTH_PX &&
    y + height <= SCREEN_HEIGHT_PX
  )
}
