// Waveshare Pico-LCD-1.14, the version with a joystick, on a Pico
import "../hal/devicescript/rp2040-heap"
import { openBoard } from "../hal/devicescript/board-port"
import { ST7789_WAVESHARE } from "../hal/devicescript/panel-setup"
import { runGames } from "../src/games"

const handheld = await openBoard({
  panel: {
    setup: ST7789_WAVESHARE,
    reset: 12,
    backlight: 13,
    widthPx: 240,
    heightPx: 135,
    madctl: 0x70,
    offsetX: 40,
    offsetY: 53,
    scale: 2,
  },
  bus: { sck: 10, mosi: 11, cs: 9, dc: 8, hz: 12500000 },
  buttons: { up: 2, down: 18, left: 16, right: 20, a: 15, b: 17 },
})
await runGames(handheld)
