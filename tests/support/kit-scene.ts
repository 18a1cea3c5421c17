// The whole kit in one scene that `paintsEveryTick`. Node, the VM and a board all run this very file.
import { Button, type Handheld } from "../../hal/index"
import { Dice, Scene, Stage } from "../../src/engine/index"
import { SPRITES } from "../../src/generated/snake-assets"

// prettier-ignore
const EDGES = [
  NaN, Infinity, -Infinity, -1, -0.5, 0, 63, 63.5, 64, 79, 79.5, 80, 255, -1000, 15999, -16000, 32768,
  46001, 2147483648, -2147483649, 1e300,
]
const SHAPES = 7
const NUMBERS_PER_SHAPE = 6
const KINDS = 6
const SPRITE_IDS = 160

/** A changes a few shapes, or nudges one. A held direction lights a pixel of the top row. */
export class KitScene extends Scene {
  private readonly dice: Dice
  private readonly numbers: number[] = []

  constructor(stage: Stage, seed: number) {
    super(stage)
    this.paintsEveryTick = true
    this.tickMs = 250
    this.dice = new Dice(seed)
    for (let shape = 0; shape < SHAPES; shape++) this.roll(shape)
  }

  override async press(button: Button): Promise<void> {
    if (button !== Button.A) return
    const dice = this.dice
    for (let count = dice.below(3); count; count--) this.roll(dice.below(SHAPES))
    const at = NUMBERS_PER_SHAPE * dice.below(SHAPES) + 1 + dice.below(2)
    // A board's arithmetic would turn NaN into Infinity.
    if (this.numbers[at] < 100) this.numbers[at] += dice.below(5) - 2
  }

  override paint(): void {
    this.display.clear(6)
    for (let shape = 0; shape < SHAPES; shape++) this.paintShape(NUMBERS_PER_SHAPE * shape)
    for (let button = Button.Up; button <= Button.Left; button++)
      this.display.fillRect(button, 0, 1, 1, this.stage.buttons.isDown(button) ? 1 : 0)
  }

  private paintShape(at: number): void {
    const display = this.display
    const kind = this.numbers[at]
    const x = this.numbers[at + 1]
    const y = this.numbers[at + 2]
    const a = this.numbers[at + 3]
    const b = this.numbers[at + 4]
    const ink = this.numbers[at + 5]
    if (kind < 2) display.drawLine(x, y, a, b, ink)
    else if (kind === 2) display.drawCircle(x, y, a, ink)
    else if (kind === 3) display.fillCircle(x, y, b < 100 ? b / 4 : b, ink)
    else if (kind === 4) display.flippedSprite(a, x, y, ink)
    else display.flippedSprite(SPRITE_IDS - (at % 30), x, y, b)
  }

  private roll(shape: number): void {
    const dice = this.dice
    const at = NUMBERS_PER_SHAPE * shape
    this.numbers[at] = dice.below(KINDS)
    for (let index = 1; index < NUMBERS_PER_SHAPE; index++) {
      const sort = dice.below(12)
      if (!sort) this.numbers[at + index] = EDGES[dice.below(EDGES.length)]
      else this.numbers[at + index] = sort > 3 ? dice.below(64) : dice.below(1100) / 8 - 30
    }
  }
}

export function openKitStage(handheld: Handheld, seed: number): Stage {
  const stage = new Stage(handheld)
  stage.display.useSprites(SPRITES)
  stage.show(new KitScene(stage, seed))
  return stage
}
