// A whole program on the engine alone: move the basket to catch the apples. Three misses end it.
import { Button } from "../hal/index"
import { openSimulator } from "../hal/devicescript/simulator-port"
import { Dice, Ink, interrupt, Scene, showNotice, Stage } from "../src/engine/index"
import { Sprite, SPRITES, Tune } from "../src/generated/snake-assets"

const LANES = 5
const LANE_PX = 16
const BASKET_TOP_PX = 58

class Catch extends Scene {
  private readonly dice: Dice = new Dice(this.stage.clock.nowMs() | 0)
  private basketLane = 2
  private appleLane = 2
  private appleY = 8
  private caught = 0
  private missed = 0
  override tickMs = 40

  override paint(): void {
    this.display.clear(Ink.Night)
    this.display.text(`Caught ${this.caught}  Missed ${this.missed}`, 2, 2, Ink.White)
    this.display.sprite(Sprite.Apple, this.appleLane * LANE_PX + 6, this.appleY)
    this.display.fillRect(this.basketLane * LANE_PX + 2, BASKET_TOP_PX, 12, 4, Ink.Gold)
  }

  override async press(button: Button): Promise<void> {
    if (button === Button.Left && this.basketLane > 0) this.basketLane--
    if (button === Button.Right && this.basketLane < LANES - 1) this.basketLane++
    this.repaint(0, BASKET_TOP_PX, LANES * LANE_PX, 4)
  }

  /** The player has gone. No tick comes until the next press. */
  override suspend(): void {
    interrupt(this.stage, "Paused", [])
  }

  override tick(): void {
    this.appleY += 2
    // Only the strip that the apple crossed goes to the panel.
    this.repaint(this.appleLane * LANE_PX + 6, this.appleY - 2, 4, 6)
    if (this.appleY + 4 < BASKET_TOP_PX) return
    if (this.appleLane === this.basketLane) this.caught++
    else this.missed++
    this.stage.jukebox.play(this.appleLane === this.basketLane ? Tune.Eat : Tune.Ouch)
    this.appleLane = this.dice.below(LANES)
    this.appleY = 8
    if (this.missed < 3) this.stage.show(this)
    else showNotice(this.stage, "Game over", [`You caught ${this.caught}.`], newGame)
  }
}

function newGame(): void {
  stage.show(new Catch(stage))
}

const stage = new Stage(await openSimulator())
stage.display.useSprites(SPRITES)
newGame()
await stage.run()
