// A glyph is eight pixels high, so each of its columns is one byte of the font. A line of text is
// put together from those bytes and drawn as one picture, which takes nothing from the heap.
import {
  type Bitmap,
  type Copy,
  type Copyable,
  INK_COUNT,
  type Screen,
  SCREEN_WIDTH_PX,
} from "./handheld"
import { whole } from "./whole"

export const GLYPH_HEIGHT_PX = 8
/** Room left of the screen for the widest glyph, which may be partly in view. */
const MARGIN_PX = 16
const ENTRY_SHIFT = 2

export class GlyphLine {
  private readonly picture: Bitmap
  private readonly copyIn: Copy

  /** `font` is laid out as a `SpriteSheet` is. */
  constructor(
    private readonly screen: Screen,
    private readonly font: Buffer,
  ) {
    const columns = Buffer.alloc(MARGIN_PX + SCREEN_WIDTH_PX) as Copyable
    this.picture = screen.openBitmap(MARGIN_PX + SCREEN_WIDTH_PX, GLYPH_HEIGHT_PX, 1, columns, 0)
    // DeviceScript binds a method as it is read.
    this.copyIn = columns.blitAt
  }

  /**
   * Adds a glyph at a whole `x` of the screen, and returns its width.
   * @hot
   */
  place(id: number, x: number): number {
    const font = this.font
    const entry = id << ENTRY_SHIFT
    const width = font[entry + 2]
    this.copyIn(x + MARGIN_PX, font, font[entry] | (font[entry + 1] << 8), width)
    return width
  }

  /** Draws the glyphs placed so far, and starts afresh. */
  print(top: number, ink: number): void {
    this.screen.canvas.drawTransparentImage(
      this.picture,
      -MARGIN_PX,
      top,
      whole(ink) & (INK_COUNT - 1),
    )
    this.picture.fillRect(0, 0, MARGIN_PX + SCREEN_WIDTH_PX, GLYPH_HEIGHT_PX, 0)
  }
}
