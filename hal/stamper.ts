import type { DamageList } from "./damage-list"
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

const MAX_STAMPS = 8

/**
 * What moves on every frame. It checks nothing, since a frame of Snake has no time to: numbers must
 * be whole, inks below 16, and stamps opaque and wholly on the screen. `Display` checks, and calls this.
 */
export class Stamper {
  readonly sprites: SpriteSheet
  /** Of the stamps that are waiting to be sent. */
  count = 0
  private readonly entries: number[] = []
  private readonly canvas: Bitmap
  private readonly port: StampPort | undefined
  private readonly spriteBlit: BlitArguments

  constructor(
    screen: Screen,
    private readonly damage: DamageList,
  ) {
    this.canvas = screen.canvas
    this.sprites = new SpriteSheet(screen)
    this.port = screen.stamps
    // Growing it in the middle of a game would split a large block of the heap for good.
    this.entries[MAX_STAMPS - 1] = 0
    // prettier-ignore
    this.spriteBlit = [0, 0, BLIT_SPAN, BLIT_SPAN, screen.canvas, 0, 0, BLIT_SPAN, BLIT_SPAN, true, false]
  }

  /**
   * @hot
   * @devsWhenUsed
   */
  stampDot(x: number, y: number, ink: number): void {
    this.canvas.fillRect(x, y, DOT_PX, DOT_PX, ink)
    this.markStamped(StampKey.Dot + ink, x, y, DOT_PX, DOT_PX)
  }

  /**
   * @hot
   * @devsWhenUsed
   */
  stampDots(x1: number, y1: number, ink1: number, x2: number, y2: number, ink2: number): void {
    const across = x2 - x1
    const down = y2 - y1
    if (across * across + down * down !== DOT_PX * DOT_PX)
      return this.stampApart(x1, y1, ink1, x2, y2, ink2)
    const canvas = this.canvas
    canvas.fillRect(x1, y1, DOT_PX, DOT_PX, ink1)
    canvas.fillRect(x2, y2, DOT_PX, DOT_PX, ink2)
    let key: number
    if (across + down > 0) key = ink1 * INK_COUNT + ink2
    else {
      key = ink2 * INK_COUNT + ink1
      x1 = x2
      y1 = y2
    }
    let width = 2 * DOT_PX
    if (down) {
      key += StampKey.DotsDown
      width = DOT_PX
    }
    this.markStamped(key, x1, y1, width, 3 * DOT_PX - width)
  }

  /** @hot */
  stampSprite(id: number, x: number, y: number): void {
    const bitmap = this.drawSprite(id, x, y)
    this.markStamped(StampKey.Sprite + id, x, y, bitmap.width, bitmap.height)
  }

  /** Does the slow first part of `stampSprite` ahead of time. */
  prepareSprite(id: number): void {
    const bitmap = this.sprites.pictureAt(id)
    if (this.port)
      this.port.prepare(StampKey.Sprite + id, bitmap, 0, 0, bitmap.width, bitmap.height)
  }

  /** On the canvas only. */
  drawSprite(id: number, x: number, y: number): Bitmap {
    const bitmap = this.sprites.pictureAt(id)
    const blit = this.spriteBlit
    blit[0] = x
    blit[1] = y
    blit[4] = bitmap
    this.canvas.blit(...blit)
    return bitmap
  }

  emptySlots(): void {
    if (this.count) this.damage.markChanged(0, 0, SCREEN_WIDTH_PX, SCREEN_HEIGHT_PX)
    this.count = 0
    if (this.port) this.port.forget()
  }

  /**
   * Call only if any are waiting.
   * @hot
   */
  async sendStamps(): Promise<void> {
    await (this.port as StampPort).show(this.entries, this.count)
    this.count = 0
  }

  /**
   * This is rare, so a frame's code need not hold it.
   * @devsWhenUsed
   */
  private stampApart(
    x1: number,
    y1: number,
    ink1: number,
    x2: number,
    y2: number,
    ink2: number,
  ): void {
    this.stampDot(x1, y1, ink1)
    this.stampDot(x2, y2, ink2)
  }

  /**
   * What has just been drawn goes as a stamp if it can, and otherwise as a rectangle.
   * @hot
   */
  private markStamped(key: number, x: number, y: number, width: number, height: number): void {
    const port = this.port
    const slot =
      port &&
      !this.damage.patchDepth &&
      this.count < MAX_STAMPS &&
      (port.slots[key] || port.prepare(key, this.canvas, x, y, width, height))
    if (!slot) return this.damage.markChanged(x, y, width, height)
    this.entries[this.count] = x | (y << 8) | (slot << 16)
    this.count++
  }
}
