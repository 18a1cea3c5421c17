import { Button } from "../../hal/buttons"
import type { Action } from "../engine/menu"
import { Scene, standStill } from "../engine/scene"
import type { Stage } from "../engine/stage"
import { Sprite, SPRITES } from "../generated/console-assets"
import { Glyph } from "../generated/font"
import { Ink } from "../generated/inks"
import { MenuTune } from "../generated/menu-tunes"
import { batterySign } from "./power"

const BLINK_MS = 500
export const IDLE_BEFORE_DEMO_MS = 12000
const PROMPT_LEFT_PX = 25
const BATTERY_LEFT_PX = 62
const PROMPT_TOP_PX = 57

export class TitleScene extends Scene {
  private idleMs = 0
  private readonly batterySign: string

  constructor(
    stage: Stage,
    private readonly start: (button: Button) => Promise<void>,
    private readonly showDemo: Action,
  ) {
    super(stage)
    this.suspend = standStill
    this.tickMs = BLINK_MS
    this.batterySign = batterySign(stage.handheld)
    this.display.useSprites(SPRITES)
  }

  override paint(): void {
    this.display.clear(Ink.Night)
    this.display.sprite(Sprite.Logo, 4, 3)
    this.display.sprite(Sprite.Emblem, 20, 14)
    this.display.text(this.batterySign, BATTERY_LEFT_PX, PROMPT_TOP_PX, Ink.Mist)
    this.paintPrompt()
  }

  override async press(button: Button): Promise<void> {
    this.stage.jukebox.play(MenuTune.Choose)
    await this.start(button)
  }

  override tick(): void {
    this.idleMs += BLINK_MS
    this.paintPrompt()
    if (this.idleMs === IDLE_BEFORE_DEMO_MS) this.showDemo()
  }

  /** @devsWhenUsed */
  override spoken(): string {
    return "Ouroboros\nPress A"
  }

  private paintPrompt(): void {
    const ink = this.idleMs % (2 * BLINK_MS) ? Ink.Slate : Ink.White
    this.display.text(`Press ${Glyph.ButtonA}`, PROMPT_LEFT_PX, PROMPT_TOP_PX, ink)
  }
}
