// Hack Club Sprig. WASD steers, L is A and K is B. The firmware cannot drive its I2S speaker.
import "../hal/devicescript/rp2040-heap"
import { openBoard } from "../hal/devicescript/board-port"
import { ST7735 } from "../hal/devicescript/panel-setup"
import { runGames } from "../src/games"

const handheld = await openBoard({
  panel: {
    setup: ST7735,
    reset: 26,
    backlight: 17,
    widthPx: 160,
    heightPx: 128,
    madctl: 0x60,
    offsetX: 0,
    offsetY: 0,
    scale: 2,
  },
  bus: { sck: 18, mosi: 19, cs: 20, dc: 22, hz: 12500000 },
  buttons: { up: 5, down: 7, left: 6, right: 8, a: 15, b: 14 },
  // The SD card's select.
  heldHigh: [21],
})
await runGames(handheld)
