import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import { type Picture, rgbOf565 } from "../picture"
import { isOled } from "./controllers"
import { OledModel } from "./oled-model"
import { PanelModel } from "./panel-model"
import type { Wiring } from "./wiring"

/** A panel model soldered to one console's pins. */
export class WiredPanel {
  readonly chip: PanelModel | OledModel
  private clockIsHigh = false
  private whyOutOfStep: string | undefined
  private otherChipDeselected = false

  constructor(
    private readonly wiring: Wiring,
    nowMs: () => number,
  ) {
    const { panel, pins } = wiring
    this.chip = isOled(panel.controller)
      ? new OledModel(panel.controller, panel, nowMs)
      : new PanelModel(panel.controller, panel, nowMs)
    // A pin that is not brought out is tied to the level at which the panel works.
    this.chip.selected = pins.cs === undefined
    if (pins.backlight === undefined) this.driveBacklight(1)
  }

  get faults(): string[] {
    return this.chip.faults
  }

  get bytesReceived(): number {
    return this.chip.bytesReceived
  }

  get isOled(): boolean {
    return this.chip instanceof OledModel
  }

  get selected(): boolean {
    return this.chip.selected
  }

  isLit(): boolean {
    return this.chip.isLit()
  }

  /** Reports a pin that the processor drives. For SCK, that is its level between bytes. */
  drivePin(gpio: number, high: boolean): void {
    const { pins, otherChipSelectPin } = this.wiring
    if (gpio === pins.sck) this.restClock(high)
    else if (gpio === pins.cs) this.chip.selected = !high
    else if (gpio === pins.dc) this.chip.dataMode = high
    else if (gpio === pins.reset) this.holdInReset(!high)
    else if (gpio === pins.backlight) this.driveBacklight(Number(high))
    else if (gpio === otherChipSelectPin) this.otherChipDeselected = high
  }

  /** With no CS to restart its count of bits, the panel is then out of step until it is reset. */
  loseStep(cause: string): void {
    if (this.wiring.pins.cs === undefined) this.whyOutOfStep ??= cause
  }

  /** `duty` is the share of the time that its pin is high. */
  driveBacklight(duty: number): void {
    if (this.chip instanceof PanelModel)
      this.chip.backlight = this.wiring.backlightIsActiveLow ? 1 - duty : duty
  }

  /** Whether the panel answers to an address on I2C. */
  startI2cMessage(address: number): boolean {
    if (address !== this.wiring.i2c?.address || !(this.chip instanceof OledModel)) return false
    this.chip.startI2cMessage()
    return true
  }

  receive(byte: number, clockHz: number): void {
    const { otherChipSelectPin } = this.wiring
    if (otherChipSelectPin !== undefined && !this.otherChipDeselected && this.faults.length === 0) {
      this.faults.push(`GPIO ${otherChipSelectPin} is not high, so another chip hears the bus`)
    }
    if (this.whyOutOfStep) this.chip.fault(`${this.whyOutOfStep} has shifted every later bit`)
    this.chip.receive(byte, clockHz)
  }

  glass(): Picture {
    const { widthPx, heightPx } = this.wiring.panel
    const rgb = Uint32Array.from({ length: widthPx * heightPx }, (_, index) =>
      rgbOf565(this.chip.colorAt(index % widthPx, Math.floor(index / widthPx))),
    )
    return { widthPx, heightPx, rgb }
  }

  /** The 80x64 picture. Throws unless it is centred, evenly scaled and framed in black. */
  gamePicture(): Picture {
    const { widthPx, heightPx, rgb } = this.glass()
    const fits = Math.floor(Math.min(widthPx / SCREEN_WIDTH_PX, heightPx / SCREEN_HEIGHT_PX))
    const scale = this.wiring.scale ?? fits
    const left = (widthPx - scale * SCREEN_WIDTH_PX) >> 1
    const top = (heightPx - scale * SCREEN_HEIGHT_PX) >> 1
    const game = new Uint32Array(SCREEN_WIDTH_PX * SCREEN_HEIGHT_PX)
    rgb.forEach((color, index) => {
      const [glassX, glassY] = [index % widthPx, Math.floor(index / widthPx)]
      const [x, y] = [Math.floor((glassX - left) / scale), Math.floor((glassY - top) / scale)]
      const inside = x >= 0 && x < SCREEN_WIDTH_PX && y >= 0 && y < SCREEN_HEIGHT_PX
      const expected = inside ? rgb[(top + y * scale) * widthPx + left + x * scale] : 0
      if (color !== expected) throw new Error(`stray colour on the glass at (${glassX}, ${glassY})`)
      if (inside) game[y * SCREEN_WIDTH_PX + x] = color
    })
    return { widthPx: SCREEN_WIDTH_PX, heightPx: SCREEN_HEIGHT_PX, rgb: game }
  }

  private restClock(isHigh: boolean): void {
    if (isHigh && !this.clockIsHigh) this.loseStep("a stray edge on SCK")
    this.clockIsHigh = isHigh
  }

  private holdInReset(held: boolean): void {
    const startsWrongly = this.wiring.needsClockHighAtReset && !this.clockIsHigh
    this.whyOutOfStep = startsWrongly ? "leaving reset with SCK low" : undefined
    this.chip.holdInReset(held)
  }
}
