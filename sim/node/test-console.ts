import type { Button } from "../../hal/buttons"
import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import { openConsole } from "../../src/console/console"
import type { OpenCartridge } from "../../src/engine/cartridge"
import type { Playable, Stage } from "../../src/engine/stage"
import { type Frame, inkAt } from "../picture"
import { MemoryHandheld, MemoryStorage } from "./memory-handheld"

/**
 * A console in memory. Time passes only in `wait`. After each press and wait, it throws unless the
 * screen equals what the scene's `paint` would draw.
 */
export class TestConsole {
  readonly handheld: MemoryHandheld
  stage!: Stage

  protected constructor(readonly storage: MemoryStorage) {
    this.handheld = new MemoryHandheld(storage)
  }

  /** Shows the title. To find what an earlier console saved, give its `storage`. */
  static async powerOn(
    openGame: OpenCartridge,
    storage: MemoryStorage = new MemoryStorage(),
  ): Promise<TestConsole> {
    const device = new TestConsole(storage)
    await device.open([openGame])
    return device
  }

  protected async open(games: OpenCartridge[]): ReturnType<typeof openConsole> {
    const opened = await openConsole(this.handheld, games)
    this.stage = opened.stage
    await this.wait(1)
    return opened
  }

  /** The scene that is on. */
  get scene(): Playable {
    return this.stage.scene
  }

  /** What the player sees. */
  get frame(): Frame {
    return this.handheld.screen.frame()
  }

  /** The pitch of every note so far. */
  get playedHz(): number[] {
    return this.handheld.speaker.playedHz
  }

  /** Presses and releases each in turn. Each takes a millisecond. */
  async press(...buttons: Button[]): Promise<void> {
    for (const button of buttons) {
      this.handheld.buttons.update(1 << button)
      this.handheld.buttons.update(0)
      await this.wait(1)
    }
  }

  /** Holds these down, and no others, until the next `hold` or `press`. */
  async hold(...buttons: Button[]): Promise<void> {
    this.handheld.buttons.update(buttons.reduce((mask, button) => mask | (1 << button), 0))
    await this.wait(1)
  }

  /** Runs the game for that long, on the fake clock. */
  async wait(ms: number): Promise<void> {
    const { clock } = this.handheld
    clock.limitMs = clock.timeMs + ms
    await this.stage.run(clock.limitMs)
    this.checkRedraw()
  }

  /** The ink of one pixel on the glass. */
  inkAt(x: number, y: number): number {
    return inkAt(this.frame, x, y)
  }

  /** The texts that the scene's `paint` draws, in order. */
  texts(): string[] {
    const { display } = this.stage
    const draw = display.text
    const texts: string[] = []
    display.text = (text, x, y, ink): number => {
      // Text is measured by drawing it above the screen.
      if (y >= 0) texts.push(text)
      return draw.call(display, text, x, y, ink)
    }
    this.repaintUnseen()
    display.text = draw
    return texts
  }

  protected checkRedraw(): void {
    const { screen } = this.handheld
    const shown = this.frame
    this.repaintUnseen()
    if (Buffer.compare(shown.inks, screen.canvas.bytes) === 0) return
    for (let y = 0; y < SCREEN_HEIGHT_PX; y++) {
      for (let x = 0; x < SCREEN_WIDTH_PX; x++) {
        if (inkAt(shown, x, y) === screen.canvas.get(x, y)) continue
        const scene = this.scene.constructor.name
        throw new Error(`pixel (${x}, ${y}) is not what ${scene}'s paint() would draw there`)
      }
    }
  }

  /** An empty patch sends nothing to the screen. */
  private repaintUnseen(): void {
    this.scene.repaint(0, 0, 0, 0)
  }
}
