// Pimoroni PicoSystem
import "../hal/devicescript/rp2040-heap"
import { gpio } from "@devicescript/core"
import { configureHardware, startBuzzer } from "@devicescript/servers"
import { openBoard } from "../hal/devicescript/board-port"
import { ST7789_PICOSYSTEM } from "../hal/devicescript/panel-setup"
import { runGames } from "../src/games"

// Up is on GPIO 23, which the Pico's firmware hides. A program may add to the table of pins.
configureHardware({ pins: { GP23: 23 } } as object)

const handheld = await openBoard({
  panel: {
    setup: ST7789_PICOSYSTEM,
    reset: 4,
    backlight: 12,
    widthPx: 240,
    heightPx: 240,
    madctl: 0x04,
    offsetX: 0,
    offsetY: 0,
    scale: 3,
  },
  bus: { sck: 6, mosi: 7, cs: 5, dc: 9, hz: 31250000 },
  buttons: { up: 23, down: 20, left: 22, right: 21, a: 18, b: 19 },
  buzzer: startBuzzer({ pin: gpio(11) }),
})
await runGames(handheld)
