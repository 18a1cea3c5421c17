// Seeded drawing with every sort of number. Node, the VM and a board all run this very file.
import { Display } from "../../hal/display"
import type { Screen } from "../../hal/handheld"
import { Dice } from "../../src/engine/dice"
import { digitCount, minutesAndSeconds, paintStrip, textRight } from "../../src/engine/text"
import { FONT } from "../../src/generated/font"
import { USUAL_PALETTE } from "../../src/generated/inks"
import { SPRITES } from "../../src/generated/snake-assets"

// prettier-ignore
const EDGES = [
  NaN, NaN, Infinity, Infinity, -Infinity, -Infinity, -1, -0.5, 0, 0.5, 1e-300, 15.5, 16, 63, 63.5, 79, 79.5,
  255, 256, 260, -1000, 32767, 32768, 65540, -65530, 999999999, 2147483647, 2147483648, -2147483648,
  -2147483649, 4294967295, 4294967301, -4294967291, 4294967301.5, 9007199254740991, 1e21, 1e300, -1e300,
]
const TEXTS = ["Égal j", "œuf", "It’s €5…", "a😀b", "Жук Ā", "\u0001\tñß", ""]
const KINDS = 17
const CALLS_PER_STEP = 4

export class WildDrawing {
  private readonly display: Display
  private readonly dice: Dice

  constructor(screen: Screen, seed: number) {
    screen.setPalette(USUAL_PALETTE)
    this.display = new Display(screen, FONT, SPRITES)
    this.dice = new Dice(seed)
    this.display.clear(0)
  }

  async step(): Promise<void> {
    for (let call = 0; call < CALLS_PER_STEP; call++) this.draw(this.dice.below(KINDS))
    // Each step changes something, and so sends a frame.
    this.display.fillRect(0, 0, 1, 1, this.dice.below(16))
    await this.display.flush()
  }

  private draw(kind: number): void {
    const display = this.display
    const x = this.around(80)
    const y = this.around(64)
    const width = this.around(30)
    const height = this.around(30)
    const ink = this.around(16)
    const id = this.around(160)
    const words = TEXTS[this.dice.below(TEXTS.length)]
    if (kind === 0) display.fillRect(x, y, width, height, ink)
    else if (kind === 1) display.drawRect(x, y, width, height, ink)
    else if (kind === 2) display.sprite(id, x, y)
    else if (kind === 3) display.dot(x, y, ink)
    else if (kind === 4) display.dotPair(x, y, ink, width, height, id)
    else if (kind === 5) display.dotPair(x, y, ink, x + 2, y, 3)
    else if (kind === 6) display.stamp(id, x, y)
    else if (kind === 7) {
      display.prepareStamp(id)
      display.stamp(id, x, y)
    } else if (kind === 8) display.stencil(display.bitmapOf(id), x, y, ink)
    else if (kind === 9) display.dot(display.text(words, x, y, ink), y, 7)
    else if (kind === 10) display.digits(id, width, x, y, ink)
    else if (kind === 11) display.digits(id, digitCount(id), 1, y, ink)
    else if (kind === 12) textRight(display, words, x, y, ink)
    else if (kind === 13) paintStrip(display, minutesAndSeconds(id), y, ink)
    else if (kind === 14) {
      display.beginPatch(x, y, width, height)
      display.fillRect(x, y, width, height, ink)
      display.endPatch()
    } else if (kind === 15) {
      display.beginPatch(0, 0, Infinity, Infinity)
      display.canvas.fillRect(x, y, width, height, ink)
      display.canvas.drawTransparentImage(this.icon(), width, y, id)
      display.dot(8, 8, display.canvas.get(x, height))
      display.endPatch()
    } else if (this.dice.below(4)) display.stencil(this.icon(), x, y, ink)
    else display.clear(ink)
  }

  private icon(): Display["canvas"] {
    return this.display.screen.openBitmap(3, 11, 1, hex`ff07 5505 0f04`, 0)
  }

  /** Mostly a number in or near the range from 0 to `end`, so that the wild ones have something to spoil. */
  private around(end: number): number {
    const dice = this.dice
    const sort = dice.below(6)
    if (!sort) return EDGES[dice.below(EDGES.length)]
    return sort > 2 ? dice.below(end) : dice.below(8 * (end + 16)) / 8 - 8
  }
}
