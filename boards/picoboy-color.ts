// PicoBoy Color
import "../hal/devicescript/rp2040-heap"
import { gpio } from "@devicescript/core"
import { startBuzzer } from "@devicescript/servers"
import { openBoard } from "../hal/devicescript/board-port"
import { ST7789 } from "../hal/devicescript/panel-setup"
import { runGames } from "../src/games"

const handheld = await openBoard({
  panel: {
    setup: ST7789,
    reset: 9,
    backlight: 26,
    widthPx: 240,
    heightPx: 280,
    madctl: 0xc0,
    offsetX: 0,
    offsetY: 20,
    scale: 3,
  },
  bus: { sck: 18, mosi: 19, cs: 10, dc: 8, hz: 31250000 },
  buttons: { up: 4, down: 2, left: 3, right: 1, a: 27, b: 28 },
  buzzer: startBuzzer({ pin: gpio(15) }),
})
await runGames(handheld)
