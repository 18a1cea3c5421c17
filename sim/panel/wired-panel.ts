import { SCREEN_HEIGHT_PX, SCREEN_WIDTH_PX } from "../../hal/handheld"
import { type Picture, rgbOf565 } from "../picture"
import { PanelModel } from "./panel-model"
import type { Wiring } from "./wiring"

/** A panel model soldered to one console's pins. */
export class WiredPanel extends PanelModel {
  private otherChipDeselected = false

  constructor(
    private readonly wiring: Wiring,
    nowMs: () => number,
  ) {
    super(wiring.panel, nowMs)
  }

  /** Reports a pin that the processor drives. */
  drivePin(gpio: number, high: boolean): void {
    const { pins, otherChipSelectPin } = this.wiring
    if (gpio === pins.cs) this.selected = !high
    else if (gpio === pins.dc) this.dataMode = high
    else if (gpio === pins.reset) this.holdInReset(!high)
    else if (gpio === pins.backlight) this.backlit = high
    else if (gpio === otherChipSelectPin) this.otherChipDeselected = high
  }

  override receive(byte: number, clockHz: number): void {
    const { otherChipSelectPin } = this.wiring
    if (otherChipSelectPin !== undefined && !this.otherChipDeselected && this.faults.length === 0) {
      this.faults.push(`GPIO ${otherChipSelectPin} is not high, so another chip hears the bus`)
    }
    super.receive(byte, clockHz)
  }

  glass(): Picture {
    const { widthPx, heightPx } = this.wiring.panel
    const rgb = Uint32Array.from({ length: widthPx * heightPx }, (_, index) =>
      rgbOf565(this.colorAt(index % widthPx, Math.floor(index / widthPx))),
    )
    return { widthPx, heightPx, rgb }
  }

  /** The 80x64 picture. Throws unless it is centred, evenly scaled and framed in black. */
  gamePicture(): Picture {
    const { widthPx, heightPx, rgb } = this.glass()
    const scale = Math.floor(Math.min(widthPx / SCREEN_WIDTH_PX, heightPx / SCREEN_HEIGHT_PX))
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
}
