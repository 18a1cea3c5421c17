import type { BoardTarget } from "../../tools/boards/board-target"
import type { ControllerId } from "../../tools/boards/controllers"
import type { Board } from "../../tools/boards/read-board"
import { ILI9341, type PanelModule, SH1106, SSD1306, ST7735_132X162, ST7789 } from "./controllers"
import { type Wiring, WIRINGS } from "./wiring"

const MODELS: Record<ControllerId, PanelModule["controller"]> = {
  st7789: ST7789,
  st7735: ST7735_132X162,
  ili9341: ILI9341,
  ssd1306: SSD1306,
  sh1106: SH1106,
}

/** A shipped console as its maker built it, or else the hardware that a file describes. */
export function wiringOf({ id, isShipped, board }: BoardTarget): Wiring {
  return (isShipped && WIRINGS[id]) || wiringDescribedBy(board)
}

/** The file is taken at its word on how the glass is mounted and what clock it bears. */
export function wiringDescribedBy(board: Board): Wiring {
  const { panel, plan, spi, i2c, stick, secondButtons: second } = board
  const { activeHigh, ...buttons } = board.buttons
  const { sck, mosi, cs, dc, reset = i2c?.reset, backlight }: Wiring["pins"] = spi ?? {}
  return {
    panel: {
      controller: MODELS[panel.controller],
      widthPx: panel.width,
      heightPx: panel.height,
      uprightMadctl: plan.madctl,
      offsetX: plan.offset[0],
      offsetY: plan.offset[1],
      needsInversion: plan.invert,
      vendorClockHz: (spi ?? i2c)?.hz ?? 0,
    },
    scale: plan.scale,
    i2c,
    pins: {
      ...{ sck, mosi, cs, dc, reset, backlight, ...buttons },
      ...{ up2: second?.up, down2: second?.down, left2: second?.left, right2: second?.right },
    },
    needsClockHighAtReset: plan.spiMode === 3,
    backlightIsActiveLow: spi?.backlightActiveLow,
    buttonsAreActiveHigh: activeHigh,
    stick: stick && { x: [stick.x, stick.invertX], y: [stick.y, stick.invertY] },
    battery: board.battery,
    buzzerPin: board.buzzer,
  }
}
