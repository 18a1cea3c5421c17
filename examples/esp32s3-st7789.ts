// An ESP32-S3 wired to a 240x240 ST7789, six buttons and a piezo: the example in docs/boards.md.
import { gpio } from "@devicescript/core"
import { startBuzzer } from "@devicescript/servers"
import type { Board } from "../hal/devicescript/board"
import { openHandheld } from "../hal/devicescript/open-handheld"
import { ST7789 } from "../hal/devicescript/panel-setup"
import { openPanel } from "../hal/devicescript/spi-panel"
import { runGames } from "../src/games"

const board: Board = {
  panel: {
    setup: ST7789,
    reset: 8,
    backlight: 21,
    widthPx: 240,
    heightPx: 240,
    madctl: 0x00,
    offsetX: 0,
    offsetY: 0,
    scale: 3,
  },
  bus: { sck: 12, mosi: 11, cs: 10, dc: 9, hz: 40000000 },
  buttons: { up: 4, down: 5, left: 6, right: 7, a: 15, b: 16 },
  buzzer: startBuzzer({ pin: gpio(17) }),
  sleepIsSafe: true,
}
await runGames(await openHandheld(board, openPanel))
