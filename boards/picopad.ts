// Pajenicko Picopad
import "../hal/devicescript/rp2040-heap"
import { gpio } from "@devicescript/core"
import { startBuzzer } from "@devicescript/servers"
import { openBoard } from "../hal/devicescript/board-port"
import { ST7789 } from "../hal/devicescript/panel-setup"
import { runGames } from "../src/games"

const handheld = await openBoard({
  panel: {
    setup: ST7789,
    reset: 20,
    backlight: 16,
    widthPx: 320,
    heightPx: 240,
    madctl: 0x60,
    offsetX: 0,
    offsetY: 0,
    scale: 3,
  },
  bus: { sck: 18, mosi: 19, cs: 21, dc: 17, hz: 31250000 },
  buttons: { up: 4, down: 5, left: 3, right: 2, a: 7, b: 6 },
  buzzer: startBuzzer({ pin: gpio(15) }),
})
await runGames(handheld)
